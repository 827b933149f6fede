/* One step of Newton's method on one link, from two starts. */
#include "landscape.h"

static double cost(double theta)
{
    double error =
        aim_at(planar_rig(1, (tr_real[]){theta}), xy(1.5, 0));
    return error * error / 2;
}

static void draw_step(canvas *c, double theta)
{
    double height = cost(theta);
    rig *r = planar_rig(1, (tr_real[]){theta});
    tr_real g = 0, curve = 0, room = 0;
    aim_at(r, xy(1.5, 0));
    tr_matrix_apply_transpose(r->J, r->e, &g);
    rig_hessian(r, &curve);
    rig_newton(r, &room);
    /* At a right angle the curvature is mere rounding. */
    bool straight = fabs(curve) < 1e-6;
    double step = straight ? 0 : r->step[0];

    view *v = plot_view(c, angle_axis(-PI / 2, 3 * PI / 2, "$\\theta$"),
                        linear_axis(-0.6, 3.8, "$E$"));
    title(v, straight    ? "straight"
             : curve > 0 ? "curving up"
                         : "curving down");
    for (int i = 0; i <= 120; i++)
        trace(v, xy((i - 30) * PI / 60, cost((i - 30) * PI / 60)));
    draw_trace(v, GIVEN);

    for (int i = -30; i <= 90; i++) {
        double h = i * PI / 60 - theta;
        trace(v, xy(theta + h, height - g * h + curve * h * h / 2));
    }
    draw_trace(v, RESULT | DASHED);
    tr_vec3 turn = xy(theta + step, height - g * step / 2);
    draw_dot(v, xy(theta, height), INK);
    draw_arrow(v, xy(theta, height), xy(turn.x, height), INK | THIN);
    draw_segment(v, xy(turn.x, height), turn, GUIDE | DOTTED);
    draw_dot(v, turn, RESULT);
}

void figure(canvas *c)
{
    panels(c, 2, 235);
    draw_step(c, angle_slider(c, "start", "start", 0, PI, 0.9));
    draw_step(c, 2.4);
}
