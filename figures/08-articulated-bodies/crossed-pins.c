/* An arm with crossed axes, and where adding angles puts it. */
#include "posed.h"
#include "solid-robot.h"

static void draw_arm(view *v, const tr_body *arm, const tr_real *theta)
{
    tr_transform w[3];
    tr_body_pose(arm, theta, w);
    for (int i = 0; i < 2; i++) {
        tr_vec3 at = w[i].position;
        tr_vec3 pin =
            tr_quat_rotate(w[i].rotation, arm->joints[i].axis);
        tr_quat upright = tr_quat_between(Z_AXIS, arm->joints[i].axis);
        draw_drum(
            v,
            tr_transform_mul(w[i], tr_transform_make(upright, ORIGIN)),
            0, 0.34, 0.13);
        draw_tube(v, at, 0.16, w[i + 1].position, i ? 0 : 0.16, 0.075);
        draw_segment(v, along(at, -0.5, pin), along(at, 0.5, pin),
                     TURNING | THIN);
    }
    draw_ball(v, w[2].position, 0.095, GIVEN);
}

void figure(canvas *c)
{
    const tr_real theta[] = {
        angle_slider(c, "shoulder", "shoulder", 0, PI / 2, PI / 2),
        angle_slider(c, "elbow", "elbow", 0, PI / 2, PI / 2)};
    arm_parts parts;
    tr_body arm = arm_two_link(&parts, 1, 1);
    parts.joints[1].axis = Y_AXIS;

    panels(c, 1, 270);
    view *v = space_view(c, xyz(0.4, 0.3, -0.25), 1.02);
    camera(v, 0.75, 0.33);
    const tr_vec3 axes[] = {xy(2.45, 0), xy(0, 2.3), xyz(0, 0, 0.62)};
    for (int i = 0; i < 3; i++) {
        draw_arrow(v, ORIGIN, axes[i], GUIDE | THIN);
        label(v, axes[i], i < 2 ? NORTH : EAST, GUIDE, "$%c$",
              "xyz"[i]);
    }
    draw_rod(v, ORIGIN, xy(2, 0), 0.075, GIVEN | FAINT);
    draw_rod(v, xy(1, -0.1), xy(1, 0.1), 0.11, TURNING | FAINT);
    draw_segment(v, xy(1, -0.5), xy(1, 0.5), TURNING | THIN | FAINT);
    label(v, xyz(1.6, 0, -0.12), SOUTH, GUIDE, "at rest");
    draw_arm(v, &arm, theta);

    tr_vec3 elbow = tr_vec3_turn(X_AXIS, Z_AXIS, theta[0]);
    tr_quat total = tr_quat_from_rotvec(xyz(0, theta[1], theta[0]));
    tr_vec3 wrong = tr_vec3_add(elbow, tr_quat_rotate(total, X_AXIS));
    draw_segment(v, elbow, wrong, RESULT | DASHED);
    draw_dot(v, wrong, RESULT | ON_TOP);
    label(v, along(wrong, -0.08, Z_AXIS), SOUTH, RESULT, "added");
}
