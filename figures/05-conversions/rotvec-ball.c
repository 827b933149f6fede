/* A steady spin as an exponential, and the jump in its logarithm. */
#include "../01-vectors/readings.h"
#include "solids.h"

/* A column of the exponential of [r]x, summed as a series. */
static tr_vec3 by_series(tr_vec3 r, tr_vec3 column)
{
    tr_vec3 term = column, sum = column;
    for (int n = 1; n < 30; n++) {
        term = tr_vec3_scale(tr_vec3_cross(r, term), 1.0 / n);
        sum = tr_vec3_add(sum, term);
    }
    return sum;
}

static void draw_logarithm(view *v, tr_vec3 axis, tr_quat q)
{
    tr_vec3 end = tr_vec3_scale(axis, PI), r = tr_quat_to_rotvec(q);
    draw_sphere(v, ORIGIN, PI, SKY);
    draw_circle(v, ORIGIN, Z_AXIS, PI, GUIDE | THIN | FAINT);
    draw_segment(v, tr_vec3_scale(end, -1), end,
                 TURNING | THIN | DASHED);
    draw_dot(v, ORIGIN, SMALL);
    for (int side = -1; side <= 1; side += 2) {
        draw_dot(v, tr_vec3_scale(end, side), TURNING);
        label(v, tr_vec3_scale(end, 1.08 * side),
              side > 0 ? NORTH : SOUTH, TURNING | SMALL,
              "$180^\\circ$");
    }
    draw_arrow(v, ORIGIN, r, RESULT | THICK);
    label_corner(v, SOUTH, RESULT | SMALL,
                 "$2 \\log %s = %.2f\\, \\vu$", q.w < 0 ? "(-q)" : "q",
                 shown(tr_vec3_dot(r, axis)));
}

static void draw_exponential(view *v, tr_vec3 axis, tr_vec3 r,
                             tr_quat q)
{
    draw_drone(v, ORIGIN, tr_quat_to_mat3(q), 0.9, GIVEN);
    draw_segment(v, tr_vec3_scale(axis, -1.2), tr_vec3_scale(axis, 1.2),
                 TURNING | THIN | DASHED);
    label_tip(v, "$\\vu$");
    for (int j = 0; j < 3; j++) {
        tr_vec3 column =
            by_series(r, tr_mat3_column(tr_mat3_identity(), j));
        draw_arrow(v, ORIGIN, tr_vec3_scale(column, 1.05), INK | THIN);
        label_tip(v, "$M_%d$", j + 1);
    }
    label_corner(v, SOUTH, GIVEN | SMALL,
                 "$q = %.2f %+.2f \\qi %+.2f \\qj %+.2f \\qk$",
                 shown(q.w), shown(q.x), shown(q.y), shown(q.z));
}

void figure(canvas *c)
{
    double angle =
        timeline(c, "angle", "$\\theta$ in radians", 0, 2 * PI, 2, 8);
    panels(c, 2, 340);
    view *v = space_view(c, ORIGIN, 1.25 * PI);
    title(v, "the logarithm");
    camera(v, 1.6, 0.45);
    tr_vec3 usual = tr_vec3_normalize(xyz(-5, -1, 7));
    tr_vec3 axis = tr_vec3_normalize(drag_on_sphere(
        v, "axis", tr_vec3_scale(usual, PI), ORIGIN, PI, TURNING));
    tr_vec3 r = tr_vec3_scale(axis, angle);
    tr_quat q = tr_quat_from_rotvec(r);
    draw_logarithm(v, axis, q);

    v = space_view(c, ORIGIN, 1.42);
    title(v, "the exponential of $\\vr = %.2f\\, \\vu$", angle);
    camera(v, 1.6, 0.45);
    draw_exponential(v, axis, r, q);
}
