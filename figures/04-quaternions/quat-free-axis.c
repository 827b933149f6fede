/* A book rotated about any axis, and the quaternion that does it. */
#include "../01-vectors/readings.h"
#include "../01-vectors/spindle.h"

static void show_quaternion(view *v, tr_quat q, double angle)
{
    label(v, xy(0, 0.45), CENTRE, TURNING,
          "$\\cos(\\theta / 2) = %.2f$\n$\\sin(\\theta / 2) = %.2f$",
          cos(angle / 2), sin(angle / 2));
    label(v, xy(0, 0.04), CENTRE, INK,
          "$q = %.2f %+.2f \\qi$\n${} %+.2f \\qj %+.2f \\qk$", q.w,
          shown(q.x), shown(q.y), shown(q.z));
}

void figure(canvas *c)
{
    double angle = timeline(c, "degrees rotated",
                            "$\\theta$ in degrees", 0, 360, 100, 8) *
                   PI / 180;
    panels(c, 2, 360);
    panel_share(c, 0.66);
    view *v = space_view(c, xyz(0, 0, 0.1), 1.12);
    camera(v, -0.75, 0.45);
    tr_vec3 axis = drag_spindle(v, xyz(2, 3, 6));
    tr_quat q = tr_quat_from_axis_angle(axis, angle);
    const double height = 1.36;
    tr_vec3 corner = tr_vec3_scale(xyz(-0.36, -0.5, 0.1), height);
    tr_vec3 image = tr_quat_rotate(q, corner);

    draw_book(v, ORIGIN, tr_mat3_identity(), height, FAINT);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), height, GIVEN);
    draw_turn(v, ORIGIN, axis, corner, 2 * PI, GUIDE | THIN | DASHED);
    draw_turn(v, ORIGIN, axis, corner, angle, TURNING | ARROW);
    label_line(v, 0.5, OUTSIDE, "$\\theta$");
    draw_dot(v, corner, GIVEN);
    label(v, corner, WEST, GIVEN, "$\\vp$");
    draw_dot(v, image, RESULT);
    label(v, tr_vec3_scale(image, 1.13), SOUTH, RESULT, "$\\vp'$");

    v = readings_view(c);
    show_vector(v, 0.82, TURNING, "$\\vu$", axis);
    show_quaternion(v, q, angle);
    show_vector(v, -0.4, RESULT, "$q \\vp q^{-1}$", image);
    show_vector(v, -0.8, GUIDE, "$\\rotate(\\vp, \\vu, \\theta)$",
                tr_vec3_turn(corner, axis, angle));
}
