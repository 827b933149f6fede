/* A spine and two arms, flat, in which every joint is a hinge. Left and
   right are the picture's, and the person faces the reader. */
#ifndef TORSO_H
#define TORSO_H

#include "solids.h"

enum { WAIST, BACK, CHEST };
enum { LEFT_SHOULDER = 3, LEFT_ELBOW, LEFT_WRIST, LEFT_FINGERS };
enum { RIGHT_SHOULDER = 7, RIGHT_ELBOW, RIGHT_WRIST, RIGHT_FINGERS };
enum { TORSO_JOINTS = RIGHT_FINGERS + 1 };

#define TORSO_HEIGHT 6.0
#define TORSO_FLOOR (-3.24)

typedef struct {
    tr_transform local[TORSO_JOINTS], world[TORSO_JOINTS];
    tr_rotation_limit limits[TORSO_JOINTS];
    tr_skeleton_wish work[2 * TORSO_JOINTS];
    tr_skeleton s;
} torso;

static inline void rest_torso(torso *t)
{
    static const int parents[] = {-1, 0, 1, 2, 3, 4, 5, 2, 7, 8, 9};
    static const tr_vec3 bones[] = {
        {0, 0, 0},        {0, 0.6, 0},      {0, 0.6, 0},
        {-0.65, 0.33, 0}, {-0.3, -0.96, 0}, {0, -0.88, 0},
        {0, -0.35, 0},    {0.65, 0.33, 0},  {0.3, -0.96, 0},
        {0, -0.88, 0},    {0, -0.35, 0}};
    for (int i = 0; i < TORSO_JOINTS; i++) {
        tr_real most = i <= CHEST ? 0.18 : 2.2;
        t->local[i] = tr_transform_make(tr_quat_identity(), bones[i]);
        t->limits[i] = (tr_rotation_limit){
            tr_quat_identity(), Z_AXIS, 0, {-most, most}};
    }
    t->s = (tr_skeleton){parents, t->local, t->world, t->limits,
                         TORSO_JOINTS};
    tr_transform_tree(parents, t->local, TORSO_JOINTS, t->world);
}

/* In front of the trunk. */
static inline person_limb arm_of(const torso *t, int shoulder, style s)
{
    const tr_transform *at = t->world + shoulder;
    return (person_limb){at[0].position,
                         along(at[1].position, 0.5, Z_AXIS),
                         along(at[2].position, 0.6, Z_AXIS),
                         along(at[3].position, 0.7, Z_AXIS), s};
}

/* Grey, but for the arms. */
static inline void draw_torso(view *v, const torso *t, style left,
                              style right)
{
    person p = standing_person(xy(0, TORSO_FLOOR), Z_AXIS, Y_AXIS,
                               TORSO_HEIGHT);
    p.neck = tr_transform_apply(t->world[CHEST], xy(0, 0.48));
    p.head = tr_transform_apply(t->world[CHEST], xy(0, 1.15));
    p.arms[0] = arm_of(t, RIGHT_SHOULDER, right);
    p.arms[1] = arm_of(t, LEFT_SHOULDER, left);
    draw_person(v, &p, GUIDE);
}

#endif
