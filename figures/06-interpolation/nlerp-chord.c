/* Even steps along a chord, pushed out onto its arc. */
#include "circle.h"

void figure(canvas *c)
{
    double phi = parameter(c, "arc", PI / 2 - 1e-6);
    tr_quat a = on_circle((PI + phi) / 2),
            b = on_circle((PI - phi) / 2);
    tr_vec3 from = on_page(a), chord = tr_vec3_sub(on_page(b), from);
    tr_vec3 middle = along(from, 0.5, chord);
    tr_vec3 chosen = along(from, 0.75, chord);

    panels(c, 1, 280);
    view *v = plane_view(c, -0.9, 0.9, -0.03, 1.08);
    draw_polygon(v, (tr_vec3[]){ORIGIN, middle, chosen}, 3,
                 PLANE | FILLED);
    draw_right_angle(v, middle, xy(0, -1), X_AXIS, GUIDE);
    draw_arc(v, ORIGIN, from, on_page(b), 1, GUIDE);
    draw_segment(v, from, on_page(b), GIVEN | THIN);
    for (int i = 1; i < 8; i++) {
        tr_vec3 p = on_page(tr_quat_nlerp(a, b, i / 8.0));
        draw_segment(v, ORIGIN, p, GUIDE | THIN | DOTTED);
        draw_dot(v, along(from, i / 8.0, chord), GIVEN | SMALL);
        draw_dot(v, p, RESULT);
    }
    label(v, on_page(tr_quat_nlerp(a, b, 0.75)), NORTH_EAST, RESULT,
          "$p$");
    draw_arc(v, ORIGIN, middle, chosen, 0.28, TURNING | THIN);
    label_line(v, 0.25, NORTH, "$\\psi$");
    draw_radius(v, from, GIVEN, "$a$");
    draw_radius(v, on_page(b), GIVEN, "$b$");
}
