/* The two arcs from one key to the two quaternions of another. */
#include "solids.h"
#include "circle.h"

#define TESTED (RESULT | THICK)
#define UNTESTED (TURNING | DASHED)

static void draw_way(view *v, double angle, style s)
{
    draw_turn(v, ORIGIN, Z_AXIS, X_AXIS, angle, s | ARROW);
    if (fabs(angle) > 0.3)
        label_line(v, 0.5, OUTSIDE, "$%.0f^\\circ$",
                   fabs(angle) * 180 / PI);
}

static void draw_body(canvas *c, const char *name, double arc,
                      tr_quat q, style s)
{
    view *v = space_view(c, ORIGIN, 1.08);
    title(v, "%s", name);
    camera(v, -PI / 2, 0.85);
    draw_drone(v, ORIGIN, tr_quat_to_mat3(q), 0.92, s);
    draw_turn(v, ORIGIN, Z_AXIS, X_AXIS, 2 * arc, s | ARROW);
    draw_dot(v, X_AXIS, GIVEN);
    label_corner(v, SOUTH, s, "$%.0f^\\circ$ in all",
                 fabs(arc) * 360 / PI);
}

void figure(canvas *c)
{
    double t = timeline(c, "time", "$t$", 0, 1, 0.5, 4);
    panels(c, 3, 270);
    panel_share(c, 0.38);
    view *v = plane_view(c, -1.4, 1.4, -1.3, 1.3);
    title(v, "the quaternions");
    double given = drag_angle(v, "second key", ORIGIN, 1, -PI, PI,
                              0.75 * PI, GIVEN);
    tr_quat a = tr_quat_identity(), b = on_circle(given);
    tr_vec3 chosen = on_page(tr_quat_slerp(a, b, 1));
    double arc = atan2(chosen.y, chosen.x);

    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN | FAINT);
    draw_segment(v, xy(0, -1), xy(0, 1), GUIDE | THIN | DASHED);
    draw_radius(v, on_page(a), GIVEN, "$a$");
    draw_arrow(v, ORIGIN, on_page(b), GIVEN);
    label(v, tr_vec3_scale(on_page(b), 1.26), CENTRE, GIVEN, "$b$");
    draw_radius(v, tr_vec3_scale(on_page(b), -1), GIVEN | THIN, "$-b$");
    if (fabs(given - arc) > 1)
        draw_way(v, given, UNTESTED);
    draw_way(v, arc, TESTED);

    draw_body(c, "with the sign test", arc, tr_quat_slerp(a, b, t),
              TESTED);
    draw_body(c, "without it", given, on_circle(t * given), UNTESTED);
}
