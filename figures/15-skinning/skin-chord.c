/* Linear blending puts a vertex on a chord of its circle. */
#include "canvas.h"

void figure(canvas *c)
{
    double theta =
        angle_slider(c, "angle", "$\\theta$", 0, PI, 2 * PI / 3);
    double w = slider(c, "weight", "$w$", 0, 1, 0.5);
    panels(c, 1, 230);
    view *v = plane_view(c, -1.5, 1.5, -1.28, 1.1);

    tr_quat q = tr_quat_from_axis_angle(Z_AXIS, theta);
    const tr_transform skin[] = {tr_transform_identity(), {q, ORIGIN}};
    const tr_influence by[] = {{0, 1 - w}, {1, w}};
    tr_vec3 x = xy(0, -1), rotated = tr_quat_rotate(q, x);
    tr_vec3 blend = tr_skin_linear(skin, by, 2, x);

    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN | DASHED);
    draw_segment(v, ORIGIN, x, GUIDE | THIN);
    label_line(v, 0.55, WEST, "$r$");
    draw_segment(v, ORIGIN, rotated, GUIDE | THIN);
    draw_turn(v, ORIGIN, Z_AXIS, xy(0, -0.17), theta, TURNING | THIN);
    if (theta > 0.6)
        label(v, polar(0.29, (theta - PI) / 2), CENTRE, TURNING,
              "$\\theta$");
    draw_segment(v, x, rotated, RESULT | THIN);
    draw_dot(v, ORIGIN, INK | SMALL);
    draw_dot(v, x, GIVEN);
    label(v, x, SOUTH, GIVEN, "$\\vx$");
    draw_dot(v, rotated, GIVEN);
    label(v, rotated, EAST, GIVEN, "$\\vx_\\theta$");
    draw_dot(v, blend, RESULT);
    label(v, blend, SOUTH_EAST, RESULT, "$\\vx'$");
}
