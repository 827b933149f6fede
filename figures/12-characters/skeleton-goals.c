/* An oriented hand, two hands, and a closed loop, on one torso. */
#include "torso.h"

static void draw_task(canvas *c, const char *caption,
                      const tr_skeleton_goal *goals, int count,
                      int base)
{
    torso t;
    rest_torso(&t);
    /* Hands that are to meet start with the elbows bent. */
    for (int side = -1; side <= 1 && goals[0].partner; side += 2) {
        int shoulder = side < 0 ? LEFT_SHOULDER : RIGHT_SHOULDER;
        t.local[shoulder].rotation =
            tr_quat_from_axis_angle(Z_AXIS, 0.3 * side);
        t.local[shoulder + 1].rotation =
            tr_quat_from_axis_angle(Z_AXIS, -2.1 * side);
    }
    view *v = plane_view(c, -1.9, 2.7, TORSO_FLOOR, 2.9);
    title(v, "%s", caption);
    tr_skeleton_task task = {goals, count, base, 1e-3, 200};
    tr_skeleton_fabrik(t.s, task, t.work);
    draw_torso(v, &t, base == RIGHT_SHOULDER ? GUIDE : RESULT, RESULT);
    for (int k = 0; k < count; k++)
        if (!goals[k].partner)
            draw_target(v, goals[k].target.position, GOAL);
}

void figure(canvas *c)
{
    tr_quat upright = tr_quat_from_axis_angle(Z_AXIS, PI);
    const tr_skeleton_goal cup = {
        RIGHT_WRIST, {upright, xy(2.15, 1.5)}, 0.35, 0};
    const tr_skeleton_goal both[] = {
        {LEFT_WRIST, {upright, xy(-1.1, 2.3)}, 0, 0},
        {RIGHT_WRIST, {upright, xy(2.6, 0.8)}, 0, 0}};
    const tr_skeleton_goal clasp = {.joint = LEFT_FINGERS,
                                    .partner = RIGHT_FINGERS};
    panels(c, 3, 235);
    draw_task(c, "oriented", &cup, 1, RIGHT_SHOULDER);
    draw_task(c, "two effectors", both, 2, WAIST);
    draw_task(c, "closed loop", &clasp, 1, CHEST);
}
