/* A point of the arc, from perpendicular axes and from the two keys. */
#include "circle.h"

static view *draw_keys(canvas *c, tr_vec3 b, tr_vec3 q)
{
    view *v = plane_view(c, -0.15, 1.15, -0.2, 1.15);
    draw_arc(v, ORIGIN, X_AXIS, Y_AXIS, 1, GUIDE | THIN);
    draw_radius(v, X_AXIS, GIVEN | THIN, "$a$");
    draw_radius(v, b, GIVEN | THIN, "$b$");
    draw_radius(v, q, RESULT, "$q$");
    return v;
}

void figure(canvas *c)
{
    double t = slider(c, "fraction", "$t$", 0, 1, 0.6);
    double phi =
        angle_slider(c, "arc", "$\\phi$", PI / 6, PI / 2, 7 * PI / 18);
    tr_quat end = on_circle(phi);
    tr_vec3 b = on_page(end);
    tr_vec3 q = on_page(tr_quat_slerp(on_circle(0), end, t));

    panels(c, 2, 260);
    view *v = draw_keys(c, b, q);
    draw_radius(v, Y_AXIS, TURNING | THIN, "$n$");
    draw_segment(v, ORIGIN, xy(q.x, 0), PLANE | THICK);
    label_line(v, 0.5, SOUTH, "$\\cos(t \\phi)$");
    draw_segment(v, xy(q.x, 0), q, PLANE | THICK);
    label_line(v, 0.35, WEST, "$\\sin(t \\phi)$");
    draw_turn(v, ORIGIN, Z_AXIS, xy(0.2, 0), t * phi, TURNING | THIN);
    label(v, polar(0.2, t * phi / 2), EAST, TURNING, "$t \\phi$");

    v = draw_keys(c, b, q);
    tr_vec3 of_a = xy(sin((1 - t) * phi) / sin(phi), 0);
    double weight = sin(t * phi) / sin(phi);
    tr_vec3 of_b = tr_vec3_scale(b, weight);
    draw_parallelogram(v, ORIGIN, of_a, of_b, PLANE | THIN);
    draw_segment(v, ORIGIN, of_a, PLANE | THICK);
    label_line(v, 0.6, SOUTH, "$%.2f\\, a$", of_a.x);
    draw_segment(v, of_a, tr_vec3_add(of_a, of_b), PLANE | THICK);
    label_line(v, 0.6, SOUTH_EAST, "$%.2f\\, b$", weight);
}
