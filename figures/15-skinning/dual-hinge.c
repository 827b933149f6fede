/* A rotation about an upright line, and its dual quaternion. */
#include "../01-vectors/readings.h"

/* The other four parts are zero while the line is upright. */
static void show_dual(canvas *c, style s, const char *name,
                      tr_dual_quat Q)
{
    label(readings_view(c), ORIGIN, CENTRE, s,
          "%s\n$%.2f %+.2f \\qk + \\varepsilon \\, (%.2f \\qi %+.2f "
          "\\qj)$",
          name, Q.real.w, shown(Q.real.z), Q.dual.x, shown(Q.dual.y));
}

void figure(canvas *c)
{
    double angle =
        angle_slider(c, "angle", "$\\theta$", 0, 2 * PI, PI / 2);
    panels(c, 1, 240);
    view *v = space_view(c, xyz(2.7, 0, 0), 1.8);
    camera(v, -1.9, 0.45);
    tr_vec3 centre = drag_in_box(v, "point of the line", xy(3, 0),
                                 xy(1.5, -1), xy(3.3, 1), TURNING);
    tr_quat q = tr_quat_from_axis_angle(Z_AXIS, angle);
    tr_vec3 p = tr_vec3_sub(centre, tr_quat_rotate(q, centre));
    tr_vec3 moment = tr_vec3_cross(centre, Z_AXIS);
    tr_dual_quat hinge = {
        q, tr_quat_from_vec3(tr_vec3_scale(moment, sin(angle / 2)))};
    tr_transform pose = tr_dual_quat_to_transform(hinge);

    draw_circle(v, centre, Z_AXIS, tr_vec3_length(centre),
                GUIDE | THIN | FAINT);
    draw_turn(v, centre, Z_AXIS, tr_vec3_scale(centre, 0.7), angle,
              TURNING | THIN | FILLED);
    if (angle > 0.3)
        label_line(v, 0.5, OUTSIDE, "$\\theta$");
    draw_segment(v, centre, ORIGIN, GUIDE | THIN | DASHED);
    draw_segment(v, centre, p, GUIDE | THIN | DASHED);
    draw_arrow(v, centre, along(centre, 1.1, Z_AXIS), TURNING | THICK);
    label_tip(v, "$\\vu$");
    draw_dot(v, centre, TURNING);
    label(v, along(centre, 0.15, X_AXIS), EAST, TURNING, "$\\vc$");
    draw_book(v, ORIGIN, tr_mat3_identity(), 1.3, FAINT);
    draw_book(v, pose.position, tr_quat_to_mat3(pose.rotation), 1.3,
              GIVEN);
    draw_arrow(v, ORIGIN, p, RESULT | ON_TOP);
    if (tr_vec3_length(p) > 1.5)
        label_line(v, 0.5, ON_RIGHT, "$\\vp$");

    panels(c, 2, 60);
    show_dual(c, RESULT, "$q + \\tfrac12 \\varepsilon \\vp q$",
              tr_dual_quat_from_transform(tr_transform_make(q, p)));
    show_dual(c, TURNING, "$\\cos(\\theta / 2) + U \\sin(\\theta / 2)$",
              hinge);
}
