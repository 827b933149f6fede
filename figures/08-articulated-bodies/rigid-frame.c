/* A point of a link, seen from the link's frame and the world's. */
#include "../01-vectors/readings.h"
#include "posed.h"

static void draw_link(view *v, tr_transform t)
{
    const tr_vec3 outline[] = {xy(-0.25, -0.25), xy(1.5, -0.25),
                               xy(1.5, 0.5), xy(0.95, 1.3),
                               xy(-0.25, 1.3)};
    for (int i = 0; i < 5; i++)
        trace(v, tr_transform_apply(t, outline[i]));
    draw_closed_trace(v, GUIDE | FILLED | NO_EDGE);
    draw_flat_frame(v, t, 0.95, INK | THIN);
}

/* Along the link's axes, from its origin to the world's. */
static void draw_way_back(view *v, tr_transform t, tr_vec3 back)
{
    tr_vec3 corner = tr_transform_apply(t, xy(back.x, 0));
    draw_segment(v, t.position, corner, PLANE | DASHED);
    label_line(v, 0.5, ON_LEFT, "$p'_x$");
    draw_segment(v, corner, tr_transform_apply(t, back),
                 PLANE | DASHED);
    label_line(v, 0.4, ON_LEFT, "$p'_y$");
}

static void show_point(view *v, double height, style s,
                       const char *name, tr_vec3 a)
{
    label(v, xy(0, height), CENTRE, s, "%s\n$(%.2f, %.2f)$", name,
          shown(a.x), shown(a.y));
}

void figure(canvas *c)
{
    double angle =
        angle_slider(c, "rotation", "rotation", 0, 2 * PI / 9, PI / 6);
    panels(c, 2, 280);
    panel_share(c, 0.72);
    view *v = plane_view(c, -0.4, 4.7, -1.1, 2.5);
    tr_transform t = flat_transform(
        angle, drag_in_box(v, "origin of the link", xy(2.9, 0.75),
                           xy(1.6, 0.65), xy(3.1, 0.95), GIVEN));
    tr_transform back = tr_transform_inverse(t);
    tr_vec3 local = xy(0.8, 1), point = tr_transform_apply(t, local);

    draw_flat_frame(v, tr_transform_identity(), 1, GUIDE | THIN);
    draw_link(v, t);
    draw_way_back(v, t, back.position);
    draw_arrow(v, ORIGIN, t.position, GIVEN);
    label_line(v, 0.6, ON_LEFT, "$\\vp$");
    draw_arrow(v, t.position, point, GIVEN);
    label_line(v, 0.7, ON_RIGHT, "$q \\vv q^{-1}$");
    draw_arrow(v, ORIGIN, point, RESULT);
    label_line(v, 0.45, ON_LEFT, "$\\vv'$");
    draw_dot(v, point, INK | SMALL);

    v = readings_view(c);
    show_point(v, 0.75, GIVEN, "$\\vv$", local);
    show_point(v, 0.25, RESULT, "$\\vv'$", point);
    show_point(v, -0.25, PLANE, "$\\vp'$", back.position);
    show_point(v, -0.75, GIVEN, "$\\vp' + q^{-1} \\vv' q$",
               tr_transform_apply(back, point));
}
