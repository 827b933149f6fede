/* One long step of forward Euler, in the plane of 1 and the axis. */
#include "canvas.h"

static tr_vec3 in_plane(tr_quat q)
{
    return xy(q.w, q.z);
}

void figure(canvas *c)
{
    double angle = angle_slider(c, "angle of the step",
                                "$\\norm{\\vomega} \\Delta t$", PI / 9,
                                2 * PI / 3, PI / 2);
    tr_quat one = tr_quat_identity();
    tr_vec3 updated =
        in_plane(tr_quat_update_world(one, Z_AXIS, angle));
    tr_vec3 exact =
        in_plane(tr_quat_integrate_world(one, Z_AXIS, angle));
    tr_vec3 unit = tr_vec3_normalize(updated);

    panels(c, 1, 260);
    view *v = plane_view(c, -1, 1.7, -0.13, 1.17);
    draw_arc(v, ORIGIN, X_AXIS, Y_AXIS, 1, GUIDE | THIN);
    draw_segment(v, ORIGIN, X_AXIS, GUIDE | THIN);
    draw_segment(v, ORIGIN, Y_AXIS, GUIDE | THIN);
    label(v, X_AXIS, SOUTH, INK, "$1$");
    label(v, Y_AXIS, WEST, INK, "$\\vu$");
    draw_right_angle(v, X_AXIS, xy(-1, 0), Y_AXIS, GUIDE | THIN);
    draw_arc(v, ORIGIN, X_AXIS, unit, 0.22, TURNING | THIN);
    label(v, xy(0.22, 0), SOUTH, TURNING, "$\\phi / 2$");

    draw_arc(v, ORIGIN, X_AXIS, exact, 1, GIVEN);
    draw_dot(v, exact, GIVEN);
    label(v, along(exact, -0.03, X_AXIS), WEST, GIVEN, "exact");
    draw_segment(v, ORIGIN, updated, RESULT | THIN | DASHED);
    draw_arrow(v, X_AXIS, updated, RESULT);
    label_line(v, 0.5, EAST, "$\\frac{\\Delta t}{2} \\vomega$");
    label(v, updated, NORTH_EAST, RESULT, "forward Euler");
    draw_dot(v, unit, RESULT | HOLLOW);
    label(v, xy(-0.95, 0.68), EAST, RESULT, "norm $%.3f$",
          tr_vec3_length(updated));
    label(v, xy(-0.95, 0.5), EAST, TURNING, "$\\phi = %.1f^\\circ$",
          2 * atan2(unit.y, unit.x) * 180 / PI);
    label(v, xy(-0.95, 0.32), EAST, GIVEN, "$\\theta = %.1f^\\circ$",
          angle * 180 / PI);
}
