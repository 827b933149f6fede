/* The first two attempts, each with a trivector left over. */
#include "attempts.h"

static void draw_attempt(canvas *c, const char *caption,
                         tr_multivector result)
{
    view *v = space_view(c, xyz(0.1, 0.6, -0.15), 2.45);
    title(v, "%s", caption);
    look_at_example(v);
    draw_turn(v, ORIGIN, Z_AXIS, tr_vec3_reject(example(), Z_AXIS),
              PI / 2, PLANE | THIN | FILLED | FAINT);
    draw_start(v, example());
    draw_result(v, result, tr_vec3_turn(example(), Z_AXIS, PI / 2));

    double volume = result.part[XYZ];
    tr_vec3 foot = xy(0.9, -2.5);
    draw_plane(v, foot, Z_AXIS, 1.7, PLANE | FAINT);
    draw_volume(v, foot, volume);
    label(v, along(foot, 1, xy(-1.1, 0.1)), WEST, RESULT,
          "$%c\\ex \\ey \\ez$", volume > 0 ? '+' : '-');
}

void figure(canvas *c)
{
    tr_multivector m = tr_multivector_vector(example(), 0);
    tr_multivector plane = tr_multivector_blade(XY, 1);

    panels(c, 2, 270);
    draw_attempt(c, "$\\vv \\, \\ex \\ey$",
                 tr_multivector_mul(m, plane));
    draw_attempt(c, "$\\ey \\ex \\, \\vv$",
                 tr_multivector_mul(tr_multivector_reverse(plane), m));
}
