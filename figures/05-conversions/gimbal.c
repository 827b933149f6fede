/* A gimbal, whose roll axis closes on its yaw axis as it pitches. */
#include "../01-vectors/readings.h"
#include "solids.h"

static const double OUTER = 1.2, MIDDLE = 0.99, INNER = 0.78;
static const double ROD = 0.04;

/* A ring about the normal, on two pins that reach out to its bearer. */
static void draw_pivoted_ring(view *v, tr_quat pose, tr_vec3 normal,
                              tr_vec3 pivot, double radius,
                              double reach, style s)
{
    tr_vec3 axis = tr_quat_rotate(pose, pivot);
    draw_ring(v, ORIGIN, tr_quat_rotate(pose, normal), radius, ROD, s);
    for (int side = -1; side <= 1; side += 2)
        draw_rod(v, tr_vec3_scale(axis, side * (radius + ROD)),
                 tr_vec3_scale(axis, side * (reach - ROD)), 1.2 * ROD,
                 s);
}

static void name_axis(view *v, tr_vec3 axis, double from,
                      label_side side, style s, const char *name)
{
    draw_segment(v, tr_vec3_scale(axis, from), tr_vec3_scale(axis, 1.5),
                 s | THIN | DASHED);
    label_line(v, 1, side, "%s", name);
}

static tr_quat then(tr_quat q, tr_vec3 own_axis, double angle)
{
    return tr_quat_mul(q, tr_quat_from_axis_angle(own_axis, angle));
}

static void draw_gimbal(canvas *c, tr_euler e, bool named)
{
    tr_quat yawed = then(tr_quat_identity(), Z_AXIS, e.first);
    tr_quat pitched = then(yawed, Y_AXIS, e.second);
    tr_quat rolled = then(pitched, X_AXIS, e.third);
    tr_quat q = tr_quat_from_euler(e, "ZYX");

    view *v = space_view(c, ORIGIN, named ? 1.56 : 1.33);
    title(v, "pitch $%.0f^\\circ$", e.second * 180 / PI);
    camera(v, 0.22, 0.4);
    draw_pivoted_ring(v, yawed, X_AXIS, Z_AXIS, OUTER, 1.4, GIVEN);
    draw_pivoted_ring(v, pitched, Z_AXIS, Y_AXIS, MIDDLE, OUTER, PLANE);
    draw_pivoted_ring(v, rolled, Y_AXIS, X_AXIS, INNER, MIDDLE, RESULT);
    draw_drone(v, ORIGIN, tr_quat_to_mat3(q), INNER - ROD, GUIDE);
    label_corner(v, SOUTH, INK | SMALL,
                 "$q = %.2f %+.2f \\qi%s %+.2f \\qj %+.2f \\qk$",
                 shown(q.w), shown(q.x), named ? "" : "$\n${}",
                 shown(q.y), shown(q.z));
    if (!named)
        return;
    name_axis(v, Z_AXIS, 1.4, NORTH, GIVEN, "yaw");
    name_axis(v, tr_quat_rotate(yawed, Y_AXIS), OUTER, SOUTH, PLANE,
              "pitch");
    name_axis(v, tr_quat_rotate(pitched, X_AXIS), MIDDLE, NORTH_WEST,
              RESULT, "roll");
}

void figure(canvas *c)
{
    tr_euler e;
    e.first = angle_slider(c, "yaw", "yaw", -PI, PI, -PI / 6);
    e.second =
        angle_slider(c, "pitch", "pitch", -PI / 2, PI / 2, PI / 12);
    e.third = angle_slider(c, "roll", "roll", -PI, PI, -PI / 6);
    panels(c, 2, 440);
    keep_panels_together(c); /* so that the sliders stay in sight */
    panel_share(c, 0.62);
    draw_gimbal(c, e, true);
    e.second = PI / 2;
    draw_gimbal(c, e, false);
}
