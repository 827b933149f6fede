/* A flat leg of two unit bones, hung from the origin. */
#ifndef LEG_H
#define LEG_H

#include "side.h"

/* That of a person with such legs. */
#define LEG_OWNER_HEIGHT 4.1

/* Writes the hip, knee and ankle as planted, and returns the bend. */
static inline double plant_flat(double bend, tr_vec3 target,
                                double weight, double most_drop,
                                tr_vec3 p[3])
{
    const int parents[] = {-1, 0, 1, 2};
    tr_quat none = tr_quat_identity();
    tr_transform local[] = {{none, ORIGIN},
                            {none, ORIGIN},
                            {none, polar(1, -PI / 2 + bend / 2)},
                            {none, polar(1, -PI / 2 - bend / 2)}};
    tr_transform world[4];
    tr_leg leg = {1,      2,        3, {0, 0, -1}, {none, target},
                  weight, most_drop};
    tr_skeleton_plant((tr_skeleton){parents, local, world, NULL, 4},
                      (tr_stance){&leg, 1, 0, Y_AXIS, 0});
    for (int i = 0; i < 3; i++)
        p[i] = world[i + 1].position;
    return tr_vec3_angle(tr_vec3_sub(p[1], p[0]),
                         tr_vec3_sub(p[2], p[1]));
}

/* With a level foot. */
static inline side_leg leg_through(const tr_vec3 p[3])
{
    return (side_leg){p[0], p[1], p[2],
                      tr_vec3_add(p[2], xy(-0.04, -0.1)),
                      tr_vec3_add(p[2], xy(0.33, -0.1))};
}

#endif
