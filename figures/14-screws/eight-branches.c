/* Every pose in which a UR5 holds its tool at one target. */
#include "solids.h"
#include "support/arms.h"

/* By its three choices, so that a branch keeps its panel. */
static int panel_of(const tr_real *theta, const tr_transform *world)
{
    tr_vec3 forward = tr_quat_rotate(world[0].rotation, X_AXIS);
    bool faces = tr_vec3_dot(forward, world[5].position) > 0;
    bool flipped = (sin(theta[4]) > 0) == faces;
    bool down = (theta[2] > 0) == faces;
    return 4 * faces + 2 * flipped + down;
}

/* In rods, since drums for 48 hinges are slow to draw. A link goes d
   along its pin, and then a across. */
static void draw_arm(view *v, const tr_body *arm,
                     const tr_transform *world)
{
    for (int i = 0; i < arm->coordinate_count; i++) {
        tr_vec3 link = arm->joints[i + 1].origin.position;
        tr_vec3 at = world[i].position, next = world[i + 1].position;
        tr_vec3 pin = tr_quat_rotate(world[i].rotation, Z_AXIS);
        if (link.x != 0)
            draw_rod(v, at, next, 0.028, GIVEN);
        if (i == 1 || i == 2)
            draw_rod(v, along(at, -0.03, pin), along(at, 0.03, pin),
                     0.036, TURNING);
        else
            draw_rod(v, at, next, i == 5 ? 0.016 : 0.026,
                     i == 5 ? RESULT : TURNING);
    }
}

void figure(canvas *c)
{
    double reach = slider(c, "reach", "reach", 0.35, 0.9, 0.5);
    tr_transform target = {tr_quat_from_rotvec(xyz(2.3, 0.5, 0)),
                           xyz(0, reach, 0.2)};
    arm_parts parts;
    tr_body body = arm_ur5(&parts);
    tr_ik_task task = tr_ik_pose(&body, 6, target);
    tr_arm arm;
    tr_branch branches[TR_MOST_BRANCHES];
    tr_arm_prepare(&arm, &task);
    int count = tr_arm_branches(&arm, target, NULL, branches);

    view *views[TR_MOST_BRANCHES];
    panels(c, 4, 170);
    keep_panels_together(c);
    for (int i = 0; i < TR_MOST_BRANCHES; i++) {
        views[i] = space_view(c, xyz(0, 0.55 * reach, 0.12),
                              fmax(0.42, 0.2 + 0.44 * reach));
        orbit(views[i], 0.45, 0.35);
        draw_disc(views[i], ORIGIN, Z_AXIS, 0.11, GUIDE | NO_EDGE);
        draw_dot(views[i], target.position, GOAL | ON_TOP);
    }
    for (int i = 0; i < count; i++) {
        tr_transform world[7];
        tr_body_pose(&body, branches[i].theta, world);
        draw_arm(views[panel_of(branches[i].theta, world)], &body,
                 world);
    }
}
