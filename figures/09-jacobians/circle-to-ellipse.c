/* The singular vectors and values of the two-link arm's Jacobian. */
#include "planar-rig.h"

static const style colours[] = {RESULT, TURNING};

/* Returns the step that the reader has chosen. */
static tr_vec3 draw_steps(canvas *c, rig *r)
{
    panel_share(c, 0.4);
    view *v = plane_view(c, -1.45, 1.7, -2.05, 1.45);
    title(v, "joint space");
    tr_vec3 step =
        polar(1, drag_angle(v, "step", ORIGIN, 1, -PI, PI, 1.1, INK));
    draw_arrow(v, xy(-1.2, 0), xy(1.2, 0), GUIDE | THIN);
    label_tip(v, "$\\Delta\\theta_1$");
    draw_arrow(v, xy(0, -1.2), xy(0, 1.2), GUIDE | THIN);
    label_line(v, 1, WEST, "$\\Delta\\theta_2$");
    draw_circle(v, ORIGIN, Z_AXIS, 1, GIVEN | FILLED | THIN);
    for (int i = 0; i < 2; i++) {
        draw_arrow(v, ORIGIN, singular_step(r, i), colours[i]);
        label_tip(v, "$\\vv_%d$", i + 1);
    }
    draw_arrow(v, ORIGIN, step, INK | DASHED);
    label(v, tr_vec3_scale(step, 1.3), CENTRE, INK, "$\\vx$");
    const tr_real *sigma = tr_matrix_svd(r->J, r->work).sigma;
    label(v, xy(0.1, -1.75), CENTRE, INK,
          "$\\sigma_1 = %.2f, \\; \\sigma_2 = %.2f$", sigma[0],
          sigma[1]);
    return step;
}

void figure(canvas *c)
{
    double elbow =
        angle_slider(c, "elbow", "elbow $\\theta_2$", 0, PI, PI / 2);
    /* The forearm stays upright, so that the ellipse stays wide. */
    rig *r = two_link_rig(PI / 2 - elbow, elbow);
    panels(c, 2, 310);
    tr_vec3 step = draw_steps(c, r), p = r->tip.position;

    view *v =
        plane_view(c, p.x - 2.35, p.x + 2.35, p.y - 2.05, p.y + 1.45);
    title(v, "task space");
    draw_rig(v, r, GUIDE);
    draw_motions(v, r, 1, GIVEN | THIN);
    for (int i = 0; i < 2; i++) {
        tr_vec3 end = along(p, 1, motion_of(r, singular_step(r, i)));
        draw_arrow(v, p, end, colours[i]);
        label(v, end, i == 0 ? SOUTH_EAST : NORTH_EAST, colours[i],
              "$\\sigma_%d \\vu_%d$", i + 1, i + 1);
    }
    tr_vec3 end = along(p, 1, motion_of(r, step));
    draw_arrow(v, p, end, INK | DASHED);
    label_tip(v, "$J \\vx$");
}
