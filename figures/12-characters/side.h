/* People and legs seen from the side, facing along x with y up. The
   first leg is the near one. */
#ifndef SIDE_H
#define SIDE_H

#include "solids.h"

/* The joints of a leg, and the two ends of its sole. */
typedef struct {
    tr_vec3 hip, knee, ankle, heel, toe;
} side_leg;

static inline side_leg at_depth(side_leg leg, double z)
{
    leg.hip.z = leg.knee.z = leg.ankle.z = leg.heel.z = leg.toe.z = z;
    return leg;
}

static inline void draw_foot(view *v, side_leg leg, double height,
                             style s)
{
    draw_rod(v, leg.heel, leg.toe, 0.021 * height, s);
}

/* As thick as the leg of a person of this height. */
static inline void draw_lone_leg(view *v, side_leg leg, double height,
                                 style s)
{
    draw_foot(v, leg, height, s);
    draw_rod(v, leg.knee, leg.ankle, 0.03 * height, s);
    draw_rod(v, leg.hip, leg.knee, 0.041 * height, s);
}

/* Each arm swings against the leg on its side. */
static inline void swing_arm(person_limb *arm, side_leg leg)
{
    double swing =
        0.9 * atan2(leg.hip.x - leg.ankle.x, leg.hip.y - leg.ankle.y);
    tr_vec3 *joints[] = {&arm->middle, &arm->end, &arm->tip};
    for (int i = 0; i < 3; i++)
        *joints[i] = tr_vec3_add(
            arm->root, tr_vec3_turn(tr_vec3_sub(*joints[i], arm->root),
                                    Z_AXIS, swing));
}

/* Grey, but for the legs. */
static inline void draw_side_person(view *v, const side_leg legs[2],
                                    double height, style near,
                                    style far)
{
    tr_vec3 ground = xy(legs[0].hip.x, legs[0].hip.y - 0.52 * height);
    person p = standing_person(ground, X_AXIS, Y_AXIS, height);
    for (int i = 0; i < 2; i++) {
        side_leg leg = at_depth(legs[i], (i ? -0.05 : 0.05) * height);
        style s = i ? far : near;
        p.legs[1 - i] =
            (person_limb){leg.hip, leg.knee, leg.ankle, leg.ankle, s};
        swing_arm(&p.arms[1 - i], leg);
        draw_foot(v, leg, height, s);
    }
    draw_person(v, &p, GUIDE | (near & FAINT));
}

#endif
