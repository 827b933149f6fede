/* Two rigid transforms, multiplied in both orders. */
#include "../01-vectors/readings.h"
#include "posed.h"
#include "solids.h"

static view *scene(canvas *c, const char *caption)
{
    view *v = plane_view(c, -1.9, 3.4, -1.25, 2.75);
    title(v, "%s", caption);
    draw_grid(v, 1);
    return v;
}

static void draw_rider(view *v, tr_transform t, style s)
{
    draw_drone(v, t.position, tr_quat_to_mat3(t.rotation), 0.6, s);
}

static void draw_step(view *v, tr_vec3 from, tr_vec3 step,
                      const char *name)
{
    if (tr_vec3_length(step) < 0.01)
        return;
    draw_arrow(v, from, tr_vec3_add(from, step), RESULT);
    label_line(v, 0.5, ON_RIGHT, "%s", name);
}

/* The arrows are the formula's two terms; the aircraft is placed by
   the library's product. */
static void draw_product(view *v, tr_transform a, tr_transform b,
                         const char *first, const char *second)
{
    tr_transform end = tr_transform_mul(a, b);
    draw_rider(v, tr_transform_identity(), GUIDE | FAINT);
    draw_rider(v, end, GIVEN);
    draw_step(v, ORIGIN, a.position, first);
    draw_step(v, a.position, tr_quat_rotate(a.rotation, b.position),
              second);
    label_corner(v, SOUTH_WEST, GIVEN, "$\\vp = (%.2f, %.2f)$",
                 shown(end.position.x), shown(end.position.y));
}

void figure(canvas *c)
{
    double first =
        angle_slider(c, "first angle", "angle of $q_1$", 0, PI / 2, 0);
    double second = angle_slider(c, "second angle", "angle of $q_2$", 0,
                                 PI / 2, PI / 2);
    panels(c, 2, 270);
    view *left = scene(c, "$T_1 T_2$");
    view *right = scene(c, "$T_2 T_1$");
    tr_transform t1 = flat_transform(
        first, drag_in_box(left, "first position", xy(2, 0), ORIGIN,
                           xy(2, 0.8), RESULT));
    tr_transform t2 = flat_transform(
        second, drag_in_box(right, "second position", ORIGIN,
                            xy(-0.3, -0.3), xy(0.9, 0.2), RESULT));
    draw_product(left, t1, t2, "$\\vp_1$", "$q_1 \\vp_2 q_1^{-1}$");
    draw_product(right, t2, t1, "$\\vp_2$", "$q_2 \\vp_1 q_2^{-1}$");
}
