/* What each side of the sandwich does to the sphere of unit vectors. */
#include "stereographic.h"

enum { MERIDIANS = 8, STEPS = 24 };

static tr_vec3 carried(tr_quat left, tr_vec3 p, tr_quat right)
{
    return projected(
        tr_quat_mul(tr_quat_mul(left, tr_quat_from_vec3(p)), right));
}

/* The projection of a sphere is a sphere, so its poles fix it. The
   marked meridian starts at i. */
static void draw_carried_globe(view *v, tr_quat left, tr_quat right)
{
    tr_vec3 top = carried(left, Z_AXIS, right);
    tr_vec3 bottom = carried(left, xyz(0, 0, -1), right);
    draw_sphere(v, tr_vec3_scale(tr_vec3_add(top, bottom), 0.5),
                tr_vec3_distance(top, bottom) / 2, GIVEN);
    for (int i = 0; i < MERIDIANS; i++) {
        for (int k = 0; k <= STEPS; k++) {
            double up = PI * k / STEPS - PI / 2;
            tr_vec3 level = polar(cos(up), 2 * PI * i / MERIDIANS);
            trace(v,
                  carried(left, along(level, sin(up), Z_AXIS), right));
        }
        draw_trace(v, i == 0 ? RESULT | THICK : GIVEN | THIN);
    }
}

static void draw_product(canvas *c, tr_quat left, tr_quat right,
                         const char *name)
{
    view *v = space_view(c, ORIGIN, 1.45);
    title(v, "%s", name);
    camera(v, 0.45, 0.25);
    draw_arrow(v, xyz(0, 0, -2.5), xyz(0, 0, 2.6), GUIDE | THIN);
    draw_carried_globe(v, left, right);
    draw_circle(v, ORIGIN, Z_AXIS, 1, INK | THIN);
    draw_dot(v, X_AXIS, INK | SMALL | ON_TOP);
    label(v, X_AXIS, SOUTH_WEST, INK, "$\\qi$");
    draw_dot(v, Z_AXIS, INK | SMALL | ON_TOP);
    label(v, Z_AXIS, NORTH_WEST, INK, "$\\qk$");
    draw_turn(v, ORIGIN, Z_AXIS, X_AXIS,
              tr_vec3_angle(X_AXIS, carried(left, X_AXIS, right)),
              INK | ARROW | ON_TOP);
}

void figure(canvas *c)
{
    double phi = angle_slider(c, "angle", "$\\phi$", 0, PI / 4, PI / 6);
    tr_quat q = tr_quat_from_axis_angle(Z_AXIS, 2 * phi);
    tr_quat one = tr_quat_identity(), inverse = tr_quat_inverse(q);
    panels(c, 3, 400);
    keep_panels_together(c);
    draw_product(c, q, one, "$q \\vp$");
    draw_product(c, one, inverse, "$\\vp q^{-1}$");
    draw_product(c, q, inverse, "$q \\vp q^{-1}$");
}
