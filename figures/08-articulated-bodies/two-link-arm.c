/* The arm of two links, with its lengths and angles named. */
#include "posed.h"

void figure(canvas *c)
{
    tr_real theta[] = {
        angle_slider(c, "shoulder", "$\\theta_1$", 0, PI / 4, PI / 6),
        angle_slider(c, "elbow", "$\\theta_2$", -PI / 2, PI / 2,
                     PI / 3)};
    tr_vec3 p[3], target = xy(2.7, 1.05);
    flat_points(theta, 2, p);
    tr_vec3 forearm = tr_vec3_sub(p[2], p[1]);

    panels(c, 1, 280);
    view *v = plane_view(c, -0.6, 3.2, -0.3, 2.45);
    draw_base(v, ORIGIN, GUIDE);
    draw_arrow(v, ORIGIN, xy(3, 0), GUIDE | THIN);
    label_tip(v, "$x$");
    draw_segment(v, p[1], along(p[1], 0.4, p[1]),
                 GUIDE | THIN | DASHED);
    draw_chain(v, p, 3, GIVEN | THICK);
    label(v, along(polar(0.22, theta[0] + PI / 2), 0.5, p[1]), CENTRE,
          GIVEN, "$l_1$");
    label(v,
          along(along(p[1], 0.6, forearm), theta[1] < 0 ? -0.22 : 0.22,
                tr_vec3_cross(Z_AXIS, forearm)),
          CENTRE, GIVEN, "$l_2$");
    label(v, along(p[2], 0.06, X_AXIS), EAST, GIVEN, "$\\vp$");
    label_corner(v, NORTH_EAST, GIVEN, "$\\vp = (%.2f, %.2f)$", p[2].x,
                 p[2].y);
    draw_arc(v, ORIGIN, X_AXIS, p[1], 0.8, TURNING | THIN | FILLED);
    label_line(v, 0.45, OUTSIDE, "$\\theta_1$");
    draw_arc(v, p[1], p[1], forearm, 0.45, TURNING | THIN | FILLED);
    label_line(v, 0.5, OUTSIDE, "$\\theta_2$");
    draw_target(v, target, GOAL);
    label(v, along(target, 0.12, X_AXIS), EAST, GOAL, "$\\vt$");
}
