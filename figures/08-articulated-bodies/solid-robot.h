/* Drums for hinges, and a whole robot made of them and of tubes. */
#ifndef SOLID_ROBOT_H
#define SOLID_ROBOT_H

#include "solids.h"
#include "support/arms.h"

enum { DRUM_SIDES = 16 };

/* A drum's points go round in pairs, one at each end. */
static inline int drum_rim(int side, bool high)
{
    return 2 * (side % DRUM_SIDES) + high;
}

/* Along the frame's z axis. It has no lid, one at its end, or two: a
   lid that abuts another drum would be painted through it. */
static inline void draw_staves(view *v, tr_transform frame,
                               double start, double end, double radius,
                               int lids, style s)
{
    tr_vec3 points[2 * DRUM_SIDES + 2];
    for (int i = 0; i < 2 * DRUM_SIDES + 2; i++) {
        int side = i / 2;
        tr_vec3 p = polar(side < DRUM_SIDES ? radius : 0,
                          2 * PI * side / DRUM_SIDES);
        p.z = i % 2 ? fmax(start, end) : fmin(start, end);
        points[i] = tr_transform_apply(frame, p);
    }
    int corners[8 * DRUM_SIDES], count = 0;
    for (int i = 0; i < DRUM_SIDES; i++) {
        bool high = i % 2;
        int middle = i - high + 1, ahead = high ? 1 : -1;
        const int stave_and_sector[] = {
            drum_rim(i, false),     drum_rim(i + 1, false),
            drum_rim(i + 1, true),  drum_rim(i, true),
            2 * DRUM_SIDES + high,  drum_rim(middle - ahead, high),
            drum_rim(middle, high), drum_rim(middle + ahead, high)};
        bool lid = lids > (high == (end > start) ? 0 : 1);
        for (int k = 0; k < (lid ? 8 : 4); k++)
            corners[count++] = stave_and_sector[k];
    }
    draw_mesh(v, (mesh){points, corners, count / 4, NULL, lids > 0},
              s | NO_EDGE);
}

/* A hinge about the frame's z axis, centred at this height on it. */
static inline void draw_drum(view *v, tr_transform frame, double height,
                             double length, double radius)
{
    draw_staves(v, frame, height - length / 2, height + length / 2,
                radius, 2, TURNING);
}

/* Cut short at each end, so as to meet the side of a drum there. */
static inline void draw_tube(view *v, tr_vec3 from, double first_cut,
                             tr_vec3 to, double last_cut, double radius)
{
    tr_vec3 way = tr_vec3_sub(to, from);
    double length = fmax(tr_vec3_length(way), first_cut + last_cut);
    draw_rod(v, along(from, first_cut / length, way),
             along(to, -last_cut / length, way), radius, GIVEN);
}

/* In metres. If the next hinge's axis is parallel, a link may leave
   this one anywhere: aside is how far beyond the table's point. */
typedef struct {
    double radius, aside;
} casing;

/* The table has one plane for the long links, but the real ones stand
   side by side, so that they can pass each other. */
static const casing UR5_CASINGS[] = {{0.058, 0},     {0.058, 0.136},
                                     {0.052, 0.016}, {0.038, 0},
                                     {0.038, 0},     {0.034, 0}};

static inline void draw_gripper(view *v, tr_transform flange)
{
    tr_vec3 knuckles[2];
    for (int i = 0; i < 2; i++) {
        double x = i ? 0.034 : -0.034;
        knuckles[i] = tr_transform_apply(flange, xyz(x, 0, 0.013));
        draw_rod(v, knuckles[i],
                 tr_transform_apply(flange, xyz(x, 0, 0.075)), 0.009,
                 GUIDE);
    }
    draw_rod(v, knuckles[0], knuckles[1], 0.013, GUIDE);
}

static inline tr_vec3 link_after(const tr_body *arm, int hinge)
{
    return hinge < 0 ? ORIGIN : arm->joints[hinge + 1].origin.position;
}

/* Whether the hinge spins a long link about that link's own line. */
static inline bool spins_link(const tr_body *arm, int hinge)
{
    return link_after(arm, hinge).z > 0.2;
}

/* The link before meets the axis at in, and the next leaves at out. */
static inline void draw_casing(view *v, const tr_body *arm, int i,
                               tr_transform frame, double in,
                               double out, double r)
{
    bool from_side = link_after(arm, i - 1).x != 0;
    double middle = (in + out) / 2, on = out > in ? r : -r;
    if (spins_link(arm, i)) {
        tr_vec3 collar = tr_transform_apply(frame, xyz(0, 0, middle));
        tr_vec3 end = tr_transform_apply(frame, xyz(0, 0, out));
        draw_tube(v, frame.position,
                  from_side ? 0
                  : i > 0   ? r
                            : 0.6 * r,
                  collar, r, 0.8 * r);
        draw_tube(v, collar, r, end, link_after(arm, i).x ? 0 : r,
                  0.8 * r);
        draw_drum(v, frame, middle, r, r);
    } else if (in == out) {
        draw_drum(v, frame, 0, 2 * r, r);
    } else {
        bool last = i == arm->coordinate_count - 1;
        double clear = i > 0 ? 0.7 * on : 0; /* of the drum before */
        draw_staves(v, frame, middle, from_side ? in - on : in + clear,
                    r, from_side || i == 0, GIVEN);
        draw_staves(v, frame, middle, last ? out : out + on, r, 1,
                    TURNING);
    }
}

static inline void draw_solid_robot(view *v, const tr_body *arm,
                                    const tr_transform *world,
                                    const casing *casings)
{
    draw_disc(v, ORIGIN, Z_AXIS, 0.1, GUIDE | THIN);
    for (int i = 0; i < arm->coordinate_count; i++) {
        tr_vec3 link = link_after(arm, i);
        double r = casings[i].radius, aside = casings[i].aside;
        draw_casing(v, arm, i, world[i], i ? casings[i - 1].aside : 0,
                    link.z + aside, r);
        if (link.x == 0)
            continue;
        tr_vec3 corner = xyz(0, 0, link.z + aside);
        double half = fabs(link.x) / 2;
        draw_tube(
            v, tr_transform_apply(world[i], corner),
            spins_link(arm, i) ? 0 : fmin(1.2 * r, half),
            tr_transform_apply(world[i], along(corner, link.x, X_AXIS)),
            spins_link(arm, i + 1)
                ? 0
                : fmin(1.2 * casings[i + 1].radius, half),
            0.72 * r);
    }
    draw_gripper(v, world[arm->coordinate_count]);
}

#endif
