/* A sweep that a hinge's limit brings back to where it began. */
#include "canvas.h"

static void draw_arm(canvas *c, const char *caption, tr_vec3 target,
                     const tr_transform at[3], style s)
{
    const tr_vec3 start[] = {ORIGIN, xy(1, 0), xy(2, 0)};
    const tr_vec3 p[] = {at[0].position, at[1].position,
                         at[2].position};
    view *v = plane_view(c, -0.5, 2.25, -1.55, 1.2);
    title(v, "%s", caption);
    draw_base(v, ORIGIN, GUIDE);
    draw_chain(v, start, 3, GIVEN | FAINT);
    tr_vec3 upper = tr_vec3_sub(p[1], p[0]);
    draw_turn(v, p[1], Z_AXIS, along(p[1], 0.45, upper), PI * 5 / 6,
              PLANE | FILLED | THIN);
    draw_chain(v, p, 3, s);
    draw_target(v, target, GOAL);
}

void figure(canvas *c)
{
    const int parents[] = {-1, 0, 1};
    tr_quat none = tr_quat_identity();
    tr_transform local[] = {
        {none, ORIGIN}, {none, X_AXIS}, {none, X_AXIS}};
    tr_transform world[3];
    const tr_rotation_limit limits[] = {
        {none, Z_AXIS, 0, {-PI, PI}},
        {none, Z_AXIS, 0, {0, PI * 5 / 6}},
        {none, Z_AXIS, 0, {0, 0}}};
    tr_skeleton s = {parents, local, world, limits, 3};
    tr_vec3 target = xy(1, -1);
    tr_skeleton_goal goal = {2, {none, target}, 0, 0};
    tr_skeleton_task task = {&goal, 1, 0, 1e-4, 1};
    tr_skeleton_wish work[6];

    /* One sweep leaves the forward pass's proposals in the workspace. */
    tr_skeleton_fabrik(s, task, work);
    const tr_transform proposed[] = {work[0].pose, work[1].pose,
                                     work[2].pose};
    panels(c, 3, 225);
    draw_arm(c, "forward pass", target, proposed, RESULT);
    tr_skeleton_follow(s, work);
    draw_arm(c, "backward pass", target, world, RESULT);
    tr_skeleton_solve(s, task, 10, work);
    draw_arm(c, "the answer", target, world, GIVEN);
}
