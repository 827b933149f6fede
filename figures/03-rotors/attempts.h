/* The chapter's example, and what the attempts at it draw. */
#ifndef ATTEMPTS_H
#define ATTEMPTS_H

#include "solids.h"

enum { XY = TR_BLADE_X | TR_BLADE_Y, XYZ = XY | TR_BLADE_Z };

static inline tr_vec3 example(void)
{
    return xyz(3, 2, 1);
}

static inline tr_vec3 vector_part(tr_multivector m)
{
    return xyz(m.part[TR_BLADE_X], m.part[TR_BLADE_Y],
               m.part[TR_BLADE_Z]);
}

/* A vector as a sail, whose mast is its part along the normal. The mast
   is drawn last, so that it can be labelled. */
static inline void draw_sail(view *v, tr_vec3 tip, tr_vec3 normal,
                             style s)
{
    tr_vec3 foot = tr_vec3_reject(tip, normal);
    tr_vec3 sail[] = {ORIGIN, foot, tip};
    draw_polygon(v, sail, 3, s | FILLED | THIN);
    draw_arrow(v, ORIGIN, tip, s | THICK | ON_TOP);
    draw_rod(v, foot, tip, 0.06, s);
}

/* It stops short of the second mast, which would hide its head. */
static inline void draw_swing(view *v, tr_vec3 foot, tr_vec3 normal,
                              double angle)
{
    draw_turn(v, ORIGIN, normal, foot, fmax(angle - 0.1, 0),
              TURNING | ARROW);
}

/* From low down, with the task on the far side, so that heights show. */
static inline void look_at_example(view *v)
{
    camera(v, -1.85, 0.36);
}

static inline void draw_start(view *v, tr_vec3 start)
{
    draw_sail(v, start, Z_AXIS, GIVEN);
    label(v, start, NORTH_EAST, GIVEN, "$\\vv$");
}

/* A trivector is a box on a unit square, under the floor if negative. */
static inline void draw_volume(view *v, tr_vec3 foot, double volume)
{
    draw_box(v, along(foot, volume / 2, Z_AXIS), tr_mat3_identity(),
             xyz(1, 1, volume), RESULT);
}

static inline void draw_result(view *v, tr_multivector result,
                               tr_vec3 goal)
{
    draw_segment(v, tr_vec3_reject(goal, Z_AXIS), goal, GOAL | DASHED);
    draw_dot(v, goal, GOAL | HOLLOW | THICK | ON_TOP);
    label(v, goal, goal.z < 0 ? SOUTH : NORTH, GOAL, "target");
    draw_sail(v, vector_part(result), Z_AXIS, RESULT);
}

#endif
