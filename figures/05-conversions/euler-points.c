/* The two points that hold half the sum and half the difference. */
#include "canvas.h"

static void draw_points(canvas *c, tr_euler angles, double degrees)
{
    angles.second = degrees * PI / 180;
    tr_quat q = tr_quat_from_euler(angles, "ZYX");
    tr_vec3 s = xy(q.w - q.y, q.z + q.x), d = xy(q.w + q.y, q.z - q.x);

    view *v = plane_view(c, -0.2, 1.7, -0.1, 1.5);
    title(v, "pitch $%.0f^\\circ$", degrees);
    draw_segment(v, ORIGIN, xy(1.5, 0), GUIDE | THIN);
    draw_arc(v, ORIGIN, X_AXIS, Y_AXIS, sqrt(2), GUIDE | THIN);
    draw_segment(v, ORIGIN,
                 polar(sqrt(2), (angles.first + angles.third) / 2),
                 RESULT | THIN | DOTTED);
    draw_arrow(v, ORIGIN, d, GIVEN);
    label_line(v, 0.75, NORTH, "$\\vd$");
    if (tr_vec3_length(s) > 0.05)
        draw_arrow(v, ORIGIN, s, RESULT);
    else
        draw_dot(v, s, RESULT);
    label(v, s, NORTH_WEST, RESULT, "$\\vs$");
}

void figure(canvas *c)
{
    tr_euler angles = {parameter(c, "yaw", 80 * PI / 180), 0,
                       parameter(c, "roll", 50 * PI / 180)};
    panels(c, 3, 215);
    draw_points(c, angles, 0);
    draw_points(c, angles, 45);
    draw_points(c, angles, 90);
}
