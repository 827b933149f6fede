/* The manipulability ellipse as the arm straightens. */
#include "planar-rig.h"

static void draw_ellipse_at_tip(view *v, rig *r, style s)
{
    draw_rig(v, r, GIVEN | s);
    draw_motions(v, r, 1.0 / 3, RESULT | s);
}

/* Returns the angle of the elbow. */
static double draw_dragged_pose(canvas *c)
{
    view *v = plane_view(c, -2.2, 2.2, -2.2, 2.2);
    /* At the shoulder itself, the arm could point anywhere. */
    tr_vec3 p =
        drag_in_ring(v, "tip", xy(1, 1), ORIGIN, Z_AXIS, 0.1, 2, GIVEN);
    double elbow = 2 * acos(fmin(tr_vec3_length(p) / 2, 1));
    draw_circle(v, ORIGIN, Z_AXIS, 2, GUIDE | THIN | DOTTED);
    draw_base(v, ORIGIN, GUIDE);
    draw_ellipse_at_tip(v, two_link_rig(2.4, 0.25), FAINT);
    draw_ellipse_at_tip(
        v, two_link_rig(atan2(p.y, p.x) - elbow / 2, elbow), 0);
    return elbow;
}

static tr_vec3 value_at(double elbow, int i)
{
    rig *r = two_link_rig(0, elbow);
    return xy(elbow, tr_matrix_svd(r->J, r->work).sigma[i]);
}

static void draw_value(view *v, int i, double elbow, style colour)
{
    for (int k = 0; k <= 45; k++)
        trace(v, value_at(k * PI / 45, i));
    draw_trace(v, i == 0 ? colour | DASHED : colour);
    label_line(v, 0.3, i == 0 ? NORTH_EAST : NORTH_WEST, "$\\sigma_%d$",
               i + 1);
    draw_dot(v, value_at(elbow, i), colour);
}

void figure(canvas *c)
{
    panels(c, 2, 290);
    panel_share(c, 0.5);
    double elbow = draw_dragged_pose(c);
    view *v = plot_view(c, angle_axis(0, PI, "elbow $\\theta_2$"),
                        linear_axis(0, 2.5, "singular value"));
    draw_value(v, 0, elbow, GIVEN);
    draw_value(v, 1, elbow, RESULT);
}
