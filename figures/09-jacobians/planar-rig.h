/* The flat arms of this chapter's figures. */
#ifndef PLANAR_RIG_H
#define PLANAR_RIG_H

#include "../01-vectors/readings.h"
#include "support/arms.h"
#include "support/rig.h"

/* Links of length 1, at most four. The rig lasts until the next call. */
static inline rig *planar_rig(int links, const tr_real *theta)
{
    static const tr_real lengths[] = {1, 1, 1, 1};
    static arm_parts parts;
    static rig r;
    rig_start(&r, arm_planar(&parts, lengths, links), 2, theta);
    return &r;
}

static inline rig *two_link_rig(double shoulder, double elbow)
{
    return planar_rig(2, (tr_real[]){shoulder, elbow});
}

static inline double aim_at(rig *r, tr_vec3 target)
{
    return rig_aim(r, tr_transform_make(r->tip.rotation, target));
}

/* For a Jacobian of two rows. */
static inline tr_vec3 column_of(const rig *r, int j)
{
    return xy(r->J.at[j], r->J.at[r->J.columns + j]);
}

static inline void draw_rig(view *v, const rig *r, style s)
{
    tr_vec3 points[5];
    for (int i = 0; i < r->chain.joint_count; i++)
        points[i] = r->world[i].position;
    draw_chain(v, points, r->chain.joint_count, s);
}

/* J times a step, for two rows and two joints. */
static inline tr_vec3 motion_of(const rig *r, tr_vec3 step)
{
    tr_real motion[2];
    tr_matrix_apply(r->J, (tr_real[]){step.x, step.y}, motion);
    return xy(motion[0], motion[1]);
}

/* v_i of the two-link arm. The SVD may return either sign, so we choose
   the one that changes smoothly with the pose. */
static inline tr_vec3 singular_step(rig *r, int i)
{
    const tr_real *v = tr_matrix_svd(r->J, r->work).v.at;
    tr_vec3 first =
        tr_vec3_scale(xy(v[0], v[1]), v[0] + v[1] < 0 ? 1 : -1);
    return i == 0 ? first : tr_vec3_cross(Z_AXIS, first);
}

/* Where J sends the steps of this length, drawn round the tip. */
static inline void draw_motions(view *v, const rig *r, double length,
                                style s)
{
    draw_ellipse(v, r->tip.position, motion_of(r, xy(length, 0)),
                 motion_of(r, xy(0, length)), s | FILLED);
}

static inline void show_pair(view *v, double height, style s,
                             const char *name, tr_vec3 a)
{
    label(v, xy(0, height), CENTRE, s, "%s\n$(%.2f, %.2f)$", name,
          shown(a.x), shown(a.y));
}

#endif
