/* The wedge of two vectors, and the dual of their cross product. */
#include "../01-vectors/readings.h"

enum {
    YZ = TR_BLADE_Y | TR_BLADE_Z,
    XZ = TR_BLADE_X | TR_BLADE_Z,
    XY = TR_BLADE_X | TR_BLADE_Y
};

static tr_vec3 drag_factor(view *v, const char *name, tr_vec3 usual)
{
    return drag_on_sphere(v, name, usual, ORIGIN, tr_vec3_length(usual),
                          GIVEN);
}

static view *next_side(canvas *c, const char *name)
{
    view *v = space_view(c, xyz(0.1, 0.3, 0.28), 1);
    title(v, "%s", name);
    camera(v, 0.3, 0.6);
    return v;
}

static void show_bivector(canvas *c, const char *name, tr_bivector b)
{
    label(readings_view(c), ORIGIN, CENTRE, PLANE,
          "%s\n$%.2f \\ey \\ez %+.2f \\ez \\ex %+.2f \\ex \\ey$", name,
          shown(b.yz), shown(b.zx), shown(b.xy));
}

void figure(canvas *c)
{
    panels(c, 2, 250);
    view *v = next_side(c, "$\\vu \\wedge \\vv$");
    tr_vec3 a = drag_factor(v, "tip of u", xyz(0.9, 0.3, -0.2));
    tr_vec3 b = drag_factor(v, "tip of v", xyz(-0.6, 1, -0.1));
    tr_bivector wedge = tr_bivector_wedge(a, b);
    tr_vec3 normal = tr_vec3_cross(a, b);
    draw_parallelogram(v, ORIGIN, a, b, PLANE | ARROW);
    draw_arrow(v, ORIGIN, a, GIVEN | THICK);
    label_line(v, 0.6, ON_RIGHT, "$\\vu$");
    draw_arrow(v, ORIGIN, b, GIVEN | THICK);
    label_line(v, 0.6, ON_LEFT, "$\\vv$");
    draw_arrow(v, ORIGIN, normal, RESULT | THIN);
    label_tip(v, "$\\vu \\times \\vv$");

    v = next_side(c, "$(\\vu \\times \\vv) \\ispace$");
    tr_multivector dual =
        tr_multivector_dual(tr_multivector_vector(normal, 0));
    tr_bivector disc = {dual.part[YZ], -dual.part[XZ], dual.part[XY]};
    if (tr_bivector_area(disc) > 1e-9)
        draw_disc(v, ORIGIN, tr_bivector_normal(disc),
                  sqrt(tr_bivector_area(disc) / PI), PLANE | ARROW);
    draw_arrow(v, ORIGIN, normal, RESULT | THICK);
    label_tip(v, "$\\vu \\times \\vv$");

    panels(c, 2, 56);
    show_bivector(c, "the parallelogram", wedge);
    show_bivector(c, "the disc", disc);
}
