/* Two bivectors laid edge to edge, in a plane and in space. */
#include "../01-vectors/readings.h"

/* The vector v ends at the ridge, and w goes on from there to the end. */
static void draw_sum(view *v, tr_vec3 edge, tr_vec3 ridge, tr_vec3 end,
                     bool flat)
{
    draw_parallelogram(v, ORIGIN, edge, ridge, PLANE | ARROW);
    draw_parallelogram(v, ridge, edge, tr_vec3_sub(end, ridge),
                       PLANE | ARROW);
    if (!flat)
        draw_parallelogram(v, ORIGIN, edge, end,
                           RESULT | FAINT | NO_EDGE);
    draw_arrow(v, edge, along(edge, 1, end), RESULT | THIN | DASHED);
    draw_arrow(v, along(edge, 1, end), end, RESULT | THIN | DASHED);
    draw_arrow(v, ORIGIN, edge, GIVEN | ON_TOP);
    label_line(v, 0.5, ON_RIGHT, "$\\vu$");
    draw_arrow(v, ORIGIN, ridge, GIVEN | ON_TOP);
    label_line(v, 0.5, ON_LEFT, "$\\vv$");
    draw_arrow(v, ridge, end, GIVEN | ON_TOP);
    label_line(v, 0.5, ON_LEFT, "$\\vw$");
    draw_arrow(v, ORIGIN, end, RESULT | ON_TOP);
    label_line(v, flat ? 1 : 0.5, flat ? NORTH : ON_LEFT,
               "$\\vv + \\vw$");
}

static void wedge_all(tr_vec3 edge, tr_vec3 ridge, tr_vec3 end,
                      tr_bivector b[3])
{
    b[0] = tr_bivector_wedge(edge, ridge);
    b[1] = tr_bivector_wedge(edge, tr_vec3_sub(end, ridge));
    b[2] = tr_bivector_wedge(edge, end);
}

static void draw_in_a_plane(canvas *c, tr_bivector b[3])
{
    view *v = plane_view(c, -1.1, 2.1, -0.7, 2.9);
    tr_vec3 edge = xy(1.7, 0), low = xy(-0.8, -0.4),
            high = xy(0.4, 2.5);
    tr_vec3 ridge = drag_in_box(v, "tip of v in the plane", xy(-0.7, 1),
                                low, high, GIVEN);
    tr_vec3 end = drag_in_box(v, "tip of w in the plane", xy(0.1, 2.2),
                              low, high, GIVEN);
    draw_sum(v, edge, ridge, end, true);
    wedge_all(edge, ridge, end, b);
}

static void draw_in_space(canvas *c, tr_bivector b[3])
{
    view *v = space_view(c, xyz(0.85, 1.05, 0.4), 1.4);
    camera(v, -3.05, 0.7);
    tr_vec3 edge = xy(1.9, -0.4);
    tr_vec3 ridge =
        drag_in_box(v, "tip of v", xyz(0, 1, 1.2), xyz(0, -0.3, -0.6),
                    xyz(0, 2.5, 1.6), GIVEN);
    tr_vec3 end =
        drag_in_box(v, "tip of w", xy(0, 2.4), xyz(0, -0.3, -0.6),
                    xyz(0, 2.5, 1.6), GIVEN);
    draw_sum(v, edge, ridge, end, false);
    wedge_all(edge, ridge, end, b);
}

void figure(canvas *c)
{
    tr_bivector flat[3], b[3];
    panels(c, 2, 290);
    panel_share(c, 0.37);
    draw_in_a_plane(c, flat);
    draw_in_space(c, b);

    panels(c, 2, 56);
    panel_share(c, 0.37);
    label(readings_view(c), ORIGIN, CENTRE, INK,
          "areas in the plane\n$%.2f %+.2f = %.2f$", flat[0].xy,
          shown(flat[1].xy), flat[2].xy);
    label(readings_view(c), ORIGIN, CENTRE, INK,
          "$(%.2f, %.2f, %.2f) + (%.2f, %.2f, %.2f)$\n"
          "$= (%.2f, %.2f, %.2f)$",
          b[0].yz, b[0].zx, b[0].xy, b[1].yz, b[1].zx, b[1].xy,
          shown(b[2].yz), shown(b[2].zx), b[2].xy);
}
