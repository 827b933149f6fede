/* Slerp swings a book about one axis, as both of its powers do. */
#include "../01-vectors/readings.h"
#include "../01-vectors/spindle.h"

static const double HEIGHT = 1.2;

static tr_quat power(tr_quat q, double t)
{
    return tr_quat_exp(tr_quat_scale(tr_quat_log(q), t));
}

static void draw_door(view *v, tr_quat q, style s)
{
    draw_book(v, tr_quat_rotate(q, xy(0.62, 0)), tr_quat_to_mat3(q),
              HEIGHT, s);
}

static void show_quaternion(view *v, double height, style s,
                            const char *name, tr_quat q)
{
    label(v, xy(0, height), CENTRE, s,
          "%s\n$%.2f %+.2f \\qi %+.2f \\qj %+.2f \\qk$", name,
          shown(q.w), shown(q.x), shown(q.y), shown(q.z));
}

void figure(canvas *c)
{
    double t = timeline(c, "time", "$t$", 0, 2, 0.7, 8);
    panels(c, 2, 290);
    panel_share(c, 0.58);
    view *v = space_view(c, xyz(0, 0, 0.05), 1.2);
    camera(v, -0.15, 0.45);
    tr_vec3 axis = drag_spindle(v, xyz(0.1, -0.15, 1));
    tr_quat a = tr_quat_from_euler((tr_euler){-1.6, 0, PI / 2}, "ZYX");
    tr_quat b = tr_quat_mul(tr_quat_from_axis_angle(axis, 2.8), a);
    tr_quat q = tr_quat_slerp(a, b, t), back = tr_quat_conjugate(a);

    const tr_vec3 corner = {0.62 + 0.36 * HEIGHT, HEIGHT / 2, 0};
    draw_door(v, a, FAINT);
    draw_door(v, b, FAINT);
    draw_door(v, q, GIVEN);
    for (int i = 0; i <= 40; i++)
        trace(v,
              tr_quat_rotate(tr_quat_slerp(a, b, t * i / 40), corner));
    draw_trace(v, TURNING | ARROW);
    label(v, tr_quat_rotate(a, corner), NORTH_WEST, INK, "$a$");
    label(v, tr_quat_rotate(b, corner), NORTH_EAST, INK, "$b$");

    v = readings_view(c);
    show_quaternion(v, 0.6, GIVEN, "slerp", q);
    show_quaternion(v, 0, INK, "$(b a^*)^t a$",
                    tr_quat_mul(power(tr_quat_mul(b, back), t), a));
    show_quaternion(v, -0.6, INK, "$a\\,(a^* b)^t$",
                    tr_quat_mul(a, power(tr_quat_mul(back, b), t)));
}
