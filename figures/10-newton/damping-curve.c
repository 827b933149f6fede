/* The end of one step, as the damping goes from nothing to a lot. */
#include "landscape.h"

static const double LEFT = -2.7, RIGHT = 1.8, FOOT = -0.3, TOP = 3.15;

/* The library's form, with an equation for each row of J. */
static tr_vec3 step_by_rows(rig *r, double lambda)
{
    tr_step_damped(r->J, r->e, lambda, r->step, r->work);
    return step_of(r);
}

/* Newton's step, with J^T J + lambda^2 for the Hessian. */
static tr_vec3 step_by_columns(rig *r, double lambda)
{
    tr_real H[4];
    for (int k = 0; k < 4; k++)
        H[k] = tr_vec3_dot(column_of(r, k / 2), column_of(r, k % 2)) +
               (k / 2 == k % 2 ? lambda * lambda : 0);
    tr_vec3 g = gradient_of(r);
    tr_step_inverse((tr_matrix){2, 2, H}, (tr_real[]){-g.x, -g.y},
                    r->step, r->work);
    return step_of(r);
}

static void draw_every_step(view *v, rig *r)
{
    tr_real scratch[4];
    for (int i = 0; i <= 70; i++)
        trace(v, tr_vec3_add(place_of(r),
                             step_by_rows(r, pow(10, 1.5 - i / 14.0))));
    draw_trace(v, GIVEN);
    rig_gauss_newton(r, scratch);
    tr_vec3 end = tr_vec3_add(place_of(r), step_of(r));
    draw_dot(v, end, GIVEN | SQUARE);
    if (end.x > LEFT && end.x < RIGHT && end.y > FOOT && end.y < TOP)
        label(v, end, EAST, GIVEN, "Gauss–Newton");
}

void figure(canvas *c)
{
    const tr_vec3 target = xy(1.5, 0);
    panels(c, 2, 330);
    panel_share(c, 0.56);
    view *v = part_of_map(c, LEFT, RIGHT, FOOT, TOP);
    tr_vec3 start = drag_in_box(v, "start", xy(0.2, 0.5), xy(-2.2, 0.1),
                                xy(1.4, 3), INK);
    double lambda =
        log_slider(c, "damping", "$\\lambda$", 0.02, 4, 0.4);
    draw_contours(v, target, 0.3, 10, GUIDE | FAINT);
    tr_real answers[2][2];
    arm_two_link_poses(1, 1, target, answers);
    draw_target(v, xy(answers[0][0], answers[0][1]), GOAL | SMALL);

    rig *r = two_link_rig(start.x, start.y);
    aim_at(r, target);
    tr_vec3 step = step_by_rows(r, lambda);
    tr_vec3 end = tr_vec3_add(start, step);
    draw_circle(v, start, Z_AXIS, tr_vec3_length(step),
                RESULT | THIN | DASHED | FILLED);
    draw_every_step(v, r);
    draw_arrow(v, start, end, RESULT);
    draw_dot(v, start, INK | HOLLOW);

    v = readings_view(c);
    label(v, xy(0, 0.75), CENTRE, INK, "$\\lambda = %.2f$", lambda);
    show_pair(v, 0.38, RESULT,
              "$(J^\\T J + \\lambda^2 \\identity)^{-1} J^\\T \\ve$",
              step_by_columns(r, lambda));
    show_pair(v, -0.08, RESULT,
              "$J^\\T (J J^\\T + \\lambda^2 \\identity)^{-1} \\ve$",
              step);
    double before = cost_at(start, target),
           after = cost_at(end, target);
    label(v, xy(0, -0.55), CENTRE, INK, "$E$: $%.3f \\to %.3f$\n%s",
          before, after, after < before ? "accepted" : "rejected");
}
