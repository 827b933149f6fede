/* Damped steps towards a target that may be out of reach. */
#include "planar-rig.h"

enum { STEPS = 15 };

/* A lambda of 0 stands for the root of the error times a link. */
static void take_steps(tr_vec3 target, double lambda,
                       tr_vec3 poses[STEPS + 1])
{
    rig *r = two_link_rig(-0.3, 1.6);
    for (int i = 0; i <= STEPS; i++) {
        poses[i] = xy(r->theta[0], r->theta[1]);
        double error = aim_at(r, target);
        tr_step_damped(r->J, r->e, lambda > 0 ? lambda : sqrt(error),
                       r->step, r->work);
        rig_move(r);
    }
}

/* A curve that leaves by the top comes in again at the bottom. */
static void draw_elbows(view *v, const tr_vec3 *poses, style s)
{
    long least = 0, most = 0;
    for (int i = 0; i <= STEPS; i++) {
        long turns = lround(poses[i].y / (2 * PI));
        least = turns < least ? turns : least;
        most = turns > most ? turns : most;
    }
    for (long turns = least; turns <= most; turns++) {
        for (int i = 0; i <= STEPS; i++)
            trace(v, xy(i, poses[i].y - 2 * PI * (double)turns));
        draw_trace(v, s);
    }
}

void figure(canvas *c)
{
    tr_vec3 steady[STEPS + 1], fitted[STEPS + 1];
    panels(c, 2, 280);
    panel_share(c, 0.5);
    view *v = plane_view(c, -0.35, 3.1, -1.3, 1.3);
    tr_vec3 target = drag_in_box(v, "target", xy(2.5, 0), xy(0.8, -0.6),
                                 xy(2.9, 1), GOAL);
    double lambda =
        log_slider(c, "damping", "$\\lambda$", 0.2, 3, 0.25);
    take_steps(target, lambda, steady);
    take_steps(target, 0, fitted);

    draw_turn(v, ORIGIN, Z_AXIS, polar(2, -0.6), 1.2,
              GUIDE | THIN | DOTTED);
    for (int i = STEPS - 1; i <= STEPS; i++)
        draw_rig(v, two_link_rig(steady[i].x, steady[i].y),
                 RESULT | (i < STEPS ? FAINT : 0));
    draw_base(v, ORIGIN, GUIDE);
    draw_target(v, target, GOAL);

    plot_axis elbow = angle_axis(-PI, PI, "elbow $\\theta_2$");
    elbow.step = PI;
    v = plot_view(c, linear_axis(0, STEPS, "steps"), elbow);
    draw_elbows(v, steady, RESULT);
    draw_elbows(v, fitted, GIVEN | DASHED);
    label_key(v, xy(1, -1.7), RESULT, "$\\lambda = %.2f$", lambda);
    label_key(v, xy(1, -2.55), GIVEN | DASHED,
              "$\\lambda^2 = l \\norm{\\ve}$");
}
