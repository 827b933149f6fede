/* The screw that joins two poses of a book. */
#include "canvas.h"

static void draw_pose(view *v, tr_transform pose, style s)
{
    draw_book(v, pose.position, tr_quat_to_mat3(pose.rotation), 0.6, s);
}

static void draw_axis(view *v, tr_screw screw)
{
    tr_vec3 u = screw.axis, top = along(screw.point, screw.slide, u);
    draw_arrow(v, along(screw.point, fmin(screw.slide, 0) - 0.35, u),
               along(screw.point, fmax(screw.slide, 0) + 0.45, u),
               TURNING | THIN);
    label_tip(v, "$\\vu$");
    draw_segment(v, screw.point, top, TURNING | THICK);
    label_line(v, 0.5, WEST, "$d$");
    draw_turn(v, screw.point, u,
              along(screw.point, -0.3, tr_vec3_normalize(screw.point)),
              screw.angle, TURNING | THIN | FILLED);
    label_line(v, 0.5, OUTSIDE, "$\\theta$");
    draw_segment(v, ORIGIN, screw.point, GUIDE | DASHED);
    draw_dot(v, screw.point, TURNING | SMALL);
    label(v, screw.point, NORTH_WEST, TURNING, "$\\vc$");
}

void figure(canvas *c)
{
    double angle = angle_slider(c, "angle", "$\\theta$", 1.1, 3.1, 2.6);
    double tilt = angle_slider(c, "tilt", "tilt", -0.8, 0.8, 0.1);
    panels(c, 1, 320);
    view *v = space_view(c, xyz(0, 1, 0.6), 0.95);
    orbit(v, 0.1, 0.7);
    tr_vec3 p =
        drag_in_box(v, "position", xyz(0, 2, 1), xyz(-0.6, 0.5, 0),
                    xyz(0.6, 2.2, 1.2), GOAL);
    tr_vec3 u = xyz(0, -sin(tilt), cos(tilt));
    tr_transform from = tr_transform_identity();
    tr_transform to = {tr_quat_from_axis_angle(u, angle), p};
    tr_screw screw = tr_transform_screw(to);

    draw_pose(v, from, GIVEN);
    for (int i = 1; i < 4; i++)
        draw_pose(v, tr_transform_sclerp(from, to, i / 4.0),
                  GIVEN | FAINT);
    draw_pose(v, to, RESULT);
    for (int i = 0; i <= 48; i++)
        trace(v, tr_transform_sclerp(from, to, i / 48.0).position);
    draw_trace(v, RESULT | THIN);
    draw_segment(v, along(screw.point, screw.slide, screw.axis), p,
                 GUIDE | DASHED);
    draw_axis(v, screw);
}
