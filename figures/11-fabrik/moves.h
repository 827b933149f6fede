/* One pass of FABRIK, a move to a panel. */
#include "poses.h"

enum { BONES = 3 };

/* Joint i lands where its line meets a circle about its anchor. */
static inline void draw_placing(view *v, tr_vec3 anchor, tr_vec3 from,
                                tr_vec3 to)
{
    tr_vec3 bone = tr_vec3_sub(to, anchor);
    draw_arc(v, anchor, tr_vec3_turn(bone, Z_AXIS, -0.22),
             tr_vec3_turn(bone, Z_AXIS, 0.22), 1, TURNING | THIN);
    draw_segment(v, anchor, from, DASHED | THIN);
}

static inline void draw_move(view *v, const pose *before,
                             const pose *after, int i, int step)
{
    int end = step > 0 ? 0 : BONES;
    int first = step > 0 ? end : i, count = (i - end) * step + 1;
    draw_pose(v, before, GIVEN | FAINT | SMALL);
    if (count > 1) {
        draw_placing(v, after->p[i - step], before->p[i], after->p[i]);
        draw_chain(v, after->p + first, count, RESULT | SMALL);
    } else {
        draw_arrow(v, before->p[i], after->p[i], THIN);
    }
    draw_dot(v, before->p[i], GIVEN);
    draw_dot(v, after->p[i], RESULT);
}

/* Joints yet to move are named above the arch, and moved ones below. */
static inline void label_joints(view *v, const pose *before,
                                const pose *after, int i, int step)
{
    const tr_vec3 offsets[] = {xy(-0.12, 0.08), xy(-0.03, 0.05),
                               xy(0, 0.1), xy(0.1, 0.1)};
    const label_side sides[] = {WEST, NORTH_WEST, NORTH, NORTH_EAST};
    for (int k = 0; k <= BONES; k++) {
        if ((k - i) * step >= 0)
            label(v, tr_vec3_add(before->p[k], offsets[k]), sides[k],
                  GIVEN, "$\\vp_%d$", k);
        if ((k - i) * step <= 0)
            label(v,
                  tr_vec3_add(after->p[k],
                              k ? xy(k == 1 ? 0.16 : 0, -0.15)
                                : xy(0.22, 0.05)),
                  k ? SOUTH : SOUTH_EAST, RESULT, "$\\vp'_%d$", k);
    }
}

static inline void draw_pass(canvas *c, bool forward)
{
    const int step = forward ? -1 : 1, first = forward ? BONES : 0;
    view *views[BONES + 1];
    panels(c, 2, forward ? 220 : 185);
    for (int move = 0; move <= BONES; move++) {
        views[move] = forward ? plane_view(c, -0.9, 3.3, -0.55, 2.35)
                              : plane_view(c, -0.6, 3.5, -0.5, 1.5);
        title(views[move], move ? "place $\\vp_%d$" : "move $\\vp_%d$",
              first + step * move);
    }
    tr_vec3 target = drag_in_box(views[BONES], "target", xy(2.85, 0.1),
                                 xy(2.2, 0), xy(3.1, 0.5), GOAL);
    pose before = curved(BONES, 2, -0.95), after = before;
    tr_fabrik_forward(chain_of(&after), target);
    if (!forward) {
        before = after;
        tr_fabrik_backward(chain_of(&after), ORIGIN);
    }
    for (int move = 0; move <= BONES; move++) {
        view *v = views[move];
        draw_base(v, ORIGIN, GUIDE);
        draw_target(v, target, GOAL);
        draw_move(v, &before, &after, first + step * move, step);
        label_joints(v, &before, &after, first + step * move, step);
    }
}
