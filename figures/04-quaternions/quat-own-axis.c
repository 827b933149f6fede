/* One rotation made about a world axis, and about a body axis. */
#include "../01-vectors/readings.h"

static view *draw_pose(canvas *c, tr_quat q, const char *name)
{
    view *v = space_view(c, xyz(0, -0.15, 0.25), 0.98);
    title(v, "%s", name);
    camera(v, -0.75, 0.35);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), 1.1, GIVEN);
    return v;
}

static void draw_spindle(view *v, tr_vec3 axis, style s)
{
    draw_arrow(v, ORIGIN, tr_vec3_scale(axis, 1.15), s);
}

static void draw_spin(view *v, tr_vec3 axis)
{
    draw_spindle(v, axis, TURNING);
    draw_turn(v, ORIGIN, axis,
              along(tr_vec3_scale(axis, 0.85), 0.17, X_AXIS), 5,
              TURNING | THIN | ARROW);
}

static void show_products(canvas *c, tr_quat a, tr_quat b)
{
    panels(c, 1, 56);
    label(readings_view(c), ORIGIN, CENTRE, INK,
          "$r q = %.2f %+.2f \\qi %+.2f \\qj %+.2f \\qk$\n"
          "$q r = %.2f %+.2f \\qi %+.2f \\qj %+.2f \\qk$",
          a.w, shown(a.x), shown(a.y), shown(a.z), b.w, shown(b.x),
          shown(b.y), shown(b.z));
}

void figure(canvas *c)
{
    tr_quat q = tr_quat_from_axis_angle(
        X_AXIS, angle_slider(c, "angle of q", "$q$, about $x$", 0,
                             PI / 2, PI / 2));
    tr_quat r = tr_quat_from_axis_angle(
        Z_AXIS, angle_slider(c, "angle of r", "$r$, about $z$", 0,
                             2 * PI, PI / 2));
    tr_vec3 own = tr_quat_rotate(q, Z_AXIS);

    panels(c, 3, 240);
    view *v = draw_pose(c, q, "$q$");
    draw_spindle(v, Z_AXIS, GUIDE);
    label_line(v, 0.9, EAST, "world $z$");
    draw_spindle(v, own, GUIDE);
    label_line(v, 0.95, SOUTH, "body $z$");
    draw_spin(draw_pose(c, tr_quat_mul(r, q), "$r q$: about world $z$"),
              Z_AXIS);
    draw_spin(draw_pose(c, tr_quat_mul(q, r), "$q r$: about body $z$"),
              own);
    show_products(c, tr_quat_mul(r, q), tr_quat_mul(q, r));
}
