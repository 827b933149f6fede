/* A circle solved afresh at each point, and from the last answer. */
#include "landscape.h"

enum { POINTS = 160 };

static void draw_lap(canvas *c, bool afresh)
{
    static tr_real theta[POINTS + 1][6];
    tr_real work[TR_IK_WORK(6)];
    tr_transform world[7];
    arm_parts parts;
    tr_body arm = arm_ur5(&parts);
    for (int i = 0; i <= POINTS; i++) {
        tr_vec3 p = along(xyz(-0.45, 0, 0.2), 1,
                          polar(0.2, 2 * PI * i / POINTS));
        tr_transform down = {tr_quat_from_axis_angle(X_AXIS, PI), p};
        tr_ik_task task = tr_ik_pose(&arm, 6, down);
        for (int k = 0; k < 6; k++)
            theta[i][k] = afresh || i == 0 ? 0 : theta[i - 1][k];
        tr_ik_solve(&task, theta[i], world, work);
    }
    const style styles[] = {BLUE, GREEN | DASHED, RED | DOTTED};
    view *v = plot_view(c, linear_axis(0, 1, "laps"),
                        angle_axis(-PI, PI, "angle"));
    title(v, afresh ? "from zero each time" : "from the last answer");
    for (int k = 0; k < 3; k++) {
        for (int i = 0; i <= POINTS; i++)
            trace(v, xy((double)i / POINTS, theta[i][k]));
        draw_trace(v, styles[k]);
    }
}

void figure(canvas *c)
{
    panels(c, 2, 235);
    draw_lap(c, true);
    draw_lap(c, false);
}
