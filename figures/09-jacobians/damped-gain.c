/* The factor by which damping multiplies each part of the error, and
   the library's steps for an arm, which agree with it. */
#include "planar-rig.h"

static const double WIDEST = 2.4;

static void draw_factor(view *v, double lambda, style s)
{
    for (int i = 1; i <= 90; i++) {
        double sigma = WIDEST * pow(i / 90.0, 2);
        trace(v, xy(sigma, sigma / (sigma * sigma + lambda * lambda)));
    }
    draw_trace(v, s);
}

/* The length of the step for the error u_i. */
static void mark_step(view *v, rig *r, int i, double lambda)
{
    tr_real work[TR_MATRIX_WORK(2, 2)];
    tr_svd svd = tr_matrix_svd(r->J, work);
    tr_step_damped(r->J, i == 0 ? svd.u.at : svd.u.at + 2, lambda,
                   r->step, r->work);
    tr_vec3 at = xy(svd.sigma[i], hypot(r->step[0], r->step[1]));
    draw_dot(v, at, INK);
    label(v, at, at.y > 1 ? SOUTH : NORTH, INK, "$\\sigma_%d$", i + 1);
}

void figure(canvas *c)
{
    panels(c, 2, 260);
    panel_share(c, 0.32);
    view *v = plane_view(c, -0.3, 2.3, -1.3, 1.4);
    rig *r = two_link_rig(
        0, drag_angle(v, "elbow", X_AXIS, 1, -PI, PI, 1, GIVEN));
    double lambda =
        log_slider(c, "damping", "$\\lambda$", 0.11, 1.5, 0.25);
    draw_base(v, ORIGIN, GUIDE);
    draw_rig(v, r, GIVEN);
    draw_motions(v, r, 1.0 / 3, RESULT | THIN);

    v = plot_view(c, linear_axis(0, WIDEST, "singular value $\\sigma$"),
                  linear_axis(0, 5, "step per unit of error"));
    draw_factor(v, 0, RESULT | DASHED);
    label_key(v, xy(0.95, 4.5), RESULT | DASHED, "pseudoinverse");
    draw_factor(v, lambda, GIVEN);
    label_key(v, xy(0.95, 3.5), GIVEN, "damped, $\\lambda = %.2f$",
              lambda);
    mark_step(v, r, 0, lambda);
    mark_step(v, r, 1, lambda);
}
