/* The chapter's walk, in centimetres. */
#ifndef WALKER_H
#define WALKER_H

#include "side.h"
#include "support/pins/pins.h"
#include "support/pins/stride.h"

#define WALKER_HEIGHT 178.0
enum { FIRST_PINNED = 10, LAST_PINNED = 30 };

static inline const tr_bvh *walk_clip(bool pinned)
{
    static tr_bvh clips[2];
    if (!clips[pinned].joints) {
        clips[pinned] = stride_clip();
        pin p = {.joint = LEFT_ANKLE,
                 .first = FIRST_PINNED,
                 .last = LAST_PINNED};
        if (pinned)
            pins_apply(&clips[1], &p, 1,
                       (pin_style){9, {0, 1, 0}, 0.15, NULL});
    }
    return &clips[pinned];
}

typedef struct {
    int parents[STRIDE_JOINTS];
    tr_transform local[STRIDE_JOINTS], world[STRIDE_JOINTS];
} walker;

/* The frame need not be whole. */
static inline walker walker_at(const tr_bvh *clip, double frame)
{
    int first = (int)fmin(frame, STRIDE_FRAMES - 2);
    walker w;
    tr_transform next[STRIDE_JOINTS];
    for (int i = 0; i < STRIDE_JOINTS; i++) {
        w.parents[i] = clip->joints[i].parent;
        w.local[i] = tr_bvh_local(clip, first, i);
        next[i] = tr_bvh_local(clip, first + 1, i);
    }
    tr_pose_blend(w.local, next, frame - first, STRIDE_JOINTS, w.local);
    tr_transform_tree(w.parents, w.local, STRIDE_JOINTS, w.world);
    return w;
}

static inline tr_vec3 from_the_side(tr_vec3 p)
{
    return xy(p.z, p.y);
}

static inline side_leg leg_of(const walker *w, int hip)
{
    const tr_transform *at = w->world + hip;
    return (side_leg){
        from_the_side(at[0].position), from_the_side(at[1].position),
        from_the_side(at[2].position),
        from_the_side(tr_transform_apply(at[2], xyz(0, -4.3, -2))),
        from_the_side(tr_transform_apply(at[2], xyz(0, -4.3, 15)))};
}

static inline void draw_walker(view *v, const walker *w, style left,
                               style right)
{
    const side_leg legs[] = {leg_of(w, LEFT_HIP), leg_of(w, RIGHT_HIP)};
    draw_side_person(v, legs, WALKER_HEIGHT, left, right);
}

#endif
