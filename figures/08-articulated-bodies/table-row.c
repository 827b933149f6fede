/* The four moves in a row of a Denavit-Hartenberg table. */
#include "solid-robot.h"

static void draw_hinge_axis(view *v, tr_transform frame, double length,
                            const char *name)
{
    tr_vec3 at = frame.position,
            axis = tr_quat_rotate(frame.rotation, Z_AXIS);
    draw_drum(v, frame, 0, 0.32, 0.13);
    draw_segment(v, along(at, -0.35, axis), along(at, length, axis),
                 TURNING | THIN | DASHED);
    label_tip(v, "%s", name);
}

void figure(canvas *c)
{
    double theta =
        angle_slider(c, "theta", "$\\theta$", -PI, PI, PI / 3);
    double d = slider(c, "d", "$d$", 0, 1, 0.8);
    double a = slider(c, "a", "$a$", 0, 2, 1.9);
    double alpha =
        angle_slider(c, "alpha", "$\\alpha$", -PI / 2, PI / 2, PI / 3);
    tr_vec3 across = polar(1, theta), corner = xyz(0, 0, d);
    tr_vec3 end = along(corner, a, across);
    tr_quat turned = tr_quat_from_axis_angle(Z_AXIS, theta);
    tr_quat leant =
        tr_quat_mul(turned, tr_quat_from_axis_angle(X_AXIS, alpha));
    tr_vec3 next = tr_quat_rotate(leant, Z_AXIS);

    panels(c, 1, 280);
    view *v = space_view(c, xyz(0.45, 0.65, 0.72), 1.1);
    camera(v, -1.1, 0.38);
    draw_arrow(v, ORIGIN, xy(1.4, 0), GUIDE | THIN);
    label_tip(v, "$x$");
    draw_segment(v, ORIGIN, along(ORIGIN, 1.4, across),
                 GUIDE | THIN | DASHED);
    draw_turn(v, ORIGIN, Z_AXIS, X_AXIS, theta,
              RESULT | THIN | FILLED | ARROW);
    label_line(v, 0.5, OUTSIDE, "$\\theta$");

    draw_hinge_axis(v, tr_transform_make(turned, ORIGIN), 1.4,
                    "this axis");
    draw_tube(v, ORIGIN, 0.19, corner, 0, 0.06);
    label(v, along(xyz(0, 0, 0.65 * d), -0.22, across), CENTRE, GIVEN,
          "$d$");
    draw_tube(v, corner, 0, end, 0.15, 0.06);
    label(v, along(xyz(0, 0, d + 0.2), a / 2, across), CENTRE, GIVEN,
          "$a$");
    draw_hinge_axis(v, tr_transform_make(leant, end), 1.1,
                    "the next axis");
    draw_segment(v, end, along(end, 0.85, Z_AXIS),
                 GUIDE | THIN | DASHED);
    draw_arc(v, end, Z_AXIS, next, 0.7, RESULT | THIN | FILLED | ARROW);
    label_line(v, 0.5, OUTSIDE, "$\\alpha$");
}
