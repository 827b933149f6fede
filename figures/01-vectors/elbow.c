/* An arm, and the angles that its three markers give. */
#include "solids.h"

static const double DROOP = -0.4, UPPER_ARM = 3, FOREARM = 2.5;

static void draw_limb(view *v, tr_vec3 shoulder, tr_vec3 wrist)
{
    draw_rod(v, shoulder, ORIGIN, 0.3, GUIDE | FAINT);
    draw_rod(v, ORIGIN, wrist, 0.24, GUIDE | FAINT);
    draw_dot(v, shoulder, INK | SMALL);
    label(v, along(shoulder, 0.3, Y_AXIS), NORTH, INK, "shoulder");
    draw_dot(v, ORIGIN, INK | SMALL);
    label(v, xy(0, -0.3), SOUTH, INK, "elbow");
    draw_dot(v, wrist, INK | SMALL);
    label(v, along(wrist, 0.25, Y_AXIS), NORTH, INK, "wrist");
}

static void draw_products(canvas *c, tr_vec3 a, tr_vec3 b)
{
    view *v = plane_view(c, -9, 9, -3.5, 11);
    tr_vec3 point =
        xy(tr_vec3_dot(a, b), tr_vec3_length(tr_vec3_cross(a, b)));
    title(v, "$\\atantwo$ gives $%.0f^\\circ$",
          tr_vec3_angle(a, b) * 180 / PI);
    draw_arrow(v, xy(-8.5, 0), xy(8.5, 0), GUIDE | THIN);
    label_line(v, 0.85, SOUTH, "$\\vu \\cdot \\vv$");
    draw_arrow(v, ORIGIN, xy(0, 9.5), GUIDE | THIN);
    label_line(v, 1, EAST, "$\\norm{\\vu \\times \\vv}$");
    draw_turn(v, ORIGIN, Z_AXIS, xy(UPPER_ARM * FOREARM, 0), PI,
              GUIDE | THIN | DASHED);
    draw_arc(v, ORIGIN, X_AXIS, point, 2.5, TURNING | FILLED);
    label_line(v, 0.35, OUTSIDE, "$\\theta$");
    draw_segment(v, ORIGIN, point, INK | THIN);
    draw_drop(v, point, INK);
    draw_dot(v, point, INK);
}

void figure(canvas *c)
{
    double heading =
        DROOP + angle_slider(c, "bend", "$\\delta$", 0, 2.6, 0.95);
    panels(c, 2, 230);
    panel_share(c, 0.6);
    view *v = plane_view(c, -3.6, 3.1, -1.3, 2.6);
    tr_vec3 shoulder = polar(UPPER_ARM, DROOP + PI);
    tr_vec3 wrist = polar(FOREARM, heading);
    tr_vec3 straight = polar(2, DROOP);
    title(v, "$\\theta = %.0f^\\circ$",
          (DROOP + PI - heading) * 180 / PI);
    draw_limb(v, shoulder, wrist);
    draw_segment(v, ORIGIN, straight, GUIDE | DASHED | THIN);

    draw_arrow(v, ORIGIN, shoulder, GIVEN);
    label(v, along(xy(0, -0.3), 0.55, shoulder), SOUTH_WEST, GIVEN,
          "$\\vu$");
    draw_arrow(v, ORIGIN, wrist, GIVEN);
    label(v, polar(1.9, heading - 0.27), CENTRE, GIVEN, "$\\vv$");

    draw_arc(v, ORIGIN, wrist, shoulder, 0.65, TURNING | THIN | FILLED);
    label_line(v, 0.5, OUTSIDE, "$\\theta$");
    draw_arc(v, ORIGIN, straight, wrist, 1, RESULT | THIN | FILLED);
    label_line(v, 0.5, OUTSIDE, "$\\delta$");
    draw_products(c, shoulder, wrist);
}
