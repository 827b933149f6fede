/* What the weight gives up when a pose can't be reached. */
#include "landscape.h"

void figure(canvas *c)
{
    const double weights[] = {0.1, 1, 10}, heading = 2.4;
    tr_transform target = {tr_quat_from_axis_angle(Z_AXIS, heading),
                           xy(1.3, 0.9)};
    panels(c, 3, 190);
    for (int i = 0; i < 3; i++) {
        rig *r = two_link_rig(0, 1);
        tr_real work[TR_IK_WORK(2)];
        tr_ik_task task = tr_ik_pose(&r->chain, 2, target);
        task.weight = weights[i];
        tr_ik_solve(&task, r->theta, r->world, work);

        view *v = plane_view(c, -0.25, 1.65, -0.25, 1.45);
        title(v, "$\\rho = %g$", weights[i]);
        draw_rig(v, r, GIVEN);
        draw_target(v, target.position, GOAL);
        draw_arrow(v, target.position,
                   along(target.position, 1, polar(0.6, heading)),
                   GOAL);
    }
}
