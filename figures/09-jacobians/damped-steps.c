/* The chapter's first program: damped steps on three links. */
#include "planar-rig.h"

enum { STEPS = 7 };

void figure(canvas *c)
{
    panels(c, 2, 280);
    panel_share(c, 0.58);
    view *v = plane_view(c, -0.9, 3.3, -0.8, 2.8);
    tr_vec3 target = drag_in_box(v, "target", xy(1, 2), xy(-0.6, -0.2),
                                 xy(3.1, 2.6), GOAL);
    double lambda = log_slider(c, "damping", "$\\lambda$", 0.2, 3, 0.5);
    int taken = stepper(c, "steps", "steps", 0, STEPS, 3);
    view *plot = plot_view(c, linear_axis(0, STEPS, "steps"),
                           log_axis(1e-5, 10, "error $\\norm{\\ve}$"));

    draw_base(v, ORIGIN, GUIDE);
    draw_target(v, target, GOAL);
    rig *r = planar_rig(3, (tr_real[]){0, 0, 0});
    for (int i = 0; i <= STEPS; i++) {
        tr_vec3 error = xy(i, aim_at(r, target));
        trace(plot, error);
        if (i < taken)
            draw_rig(v, r, GIVEN | FAINT | SMALL);
        if (i == taken) {
            draw_rig(v, r, RESULT);
            draw_dot(plot, error, RESULT);
        }
        if (i < taken && i < 2)
            label(v, along(r->tip.position, 0.06, Y_AXIS), NORTH_EAST,
                  GIVEN, "$%d$", i);
        tr_step_damped(r->J, r->e, lambda, r->step, r->work);
        rig_move(r);
    }
    draw_trace(plot, GIVEN);
}
