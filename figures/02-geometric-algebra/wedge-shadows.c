/* A parallelogram and its projections on the three planes of the axes. */
#include "../01-vectors/readings.h"

static const tr_vec3 corner = {3.2, 1.75, 1.6};
static const double WALL = 3.8;

static tr_vec3 drag_side(view *v, const char *name, tr_vec3 usual)
{
    return tr_vec3_sub(
        drag_on_sphere(v, name, tr_vec3_add(corner, usual), corner,
                       tr_vec3_length(usual), GIVEN),
        corner);
}

/* On the wall of the axes p and q. */
static void draw_projection(view *v, const tr_vec3 sides[2], tr_vec3 p,
                            tr_vec3 q, double area)
{
    tr_vec3 axis = tr_vec3_cross(p, q);
    draw_parallelogram(v, ORIGIN, tr_vec3_scale(p, WALL),
                       tr_vec3_scale(q, WALL), GUIDE | FAINT | NO_EDGE);
    draw_parallelogram(v, tr_vec3_reject(corner, axis),
                       tr_vec3_reject(sides[0], axis),
                       tr_vec3_reject(sides[1], axis),
                       (area < 0 ? RESULT : PLANE) | ARROW);
    for (int i = 0; i < 4; i++) {
        tr_vec3 from =
            along(along(corner, i & 1, sides[0]), i >> 1, sides[1]);
        draw_segment(v, from, tr_vec3_reject(from, axis),
                     GUIDE | THIN | DOTTED);
    }
}

void figure(canvas *c)
{
    panels(c, 1, 400);
    view *v = space_view(c, xyz(1.4, 1.4, 1.55), 3.3);
    camera(v, 0.75, 0.5);
    const tr_vec3 sides[] = {
        drag_side(v, "tip of u", xyz(-1.35, 1.35, 0)),
        drag_side(v, "tip of v", xyz(-1, -0.6, 1.4))};
    tr_bivector b = tr_bivector_wedge(sides[0], sides[1]);

    draw_axes(v, WALL);
    draw_projection(v, sides, Y_AXIS, Z_AXIS, b.yz);
    label(v, xyz(0, WALL, 2.2), EAST, INK, "$B_{yz}$");
    draw_projection(v, sides, Z_AXIS, X_AXIS, b.zx);
    label(v, xyz(WALL, 0, 2.2), WEST, INK, "$B_{zx}$");
    draw_projection(v, sides, X_AXIS, Y_AXIS, b.xy);
    label(v, xy(2.6, WALL), SOUTH_EAST, INK, "$B_{xy}$");
    draw_parallelogram(v, corner, sides[0], sides[1],
                       GIVEN | THICK | ARROW);
    draw_arrow(v, corner, tr_vec3_add(corner, sides[0]), GIVEN);
    label_line(v, 0.5, ON_RIGHT, "$\\vu$");
    draw_arrow(v, corner, tr_vec3_add(corner, sides[1]), GIVEN);
    label_line(v, 0.5, ON_LEFT, "$\\vv$");

    panels(c, 1, 34);
    label(readings_view(c), ORIGIN, CENTRE, INK,
          "$(B_{yz}, B_{zx}, B_{xy}) = (%.2f, %.2f, %.2f)$", b.yz, b.zx,
          b.xy);
}
