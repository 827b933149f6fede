/* The sandwich product, in a plane that the reader can tilt. */
#include "../01-vectors/readings.h"
#include "attempts.h"

static const double POLE = 2.6;

static void show_rotor(view *v, tr_rotor r)
{
    label(v, xy(0, 0.62), CENTRE, INK,
          "$R = %.2f %+.2f \\ey \\ez$\n"
          "${} %+.2f \\ez \\ex %+.2f \\ex \\ey$",
          r.s, shown(r.yz), shown(r.zx), shown(r.xy));
}

void figure(canvas *c)
{
    double angle =
        angle_slider(c, "angle", "$\\theta$", 0, 2 * PI, 2 * PI / 3);
    panels(c, 2, 320);
    panel_share(c, 0.66);
    view *v = space_view(c, xyz(0, 0, 0.4), 2.55);
    camera(v, -1.85, 0.5);
    tr_vec3 pole = drag_on_sphere(
        v, "tilt of the plane",
        tr_vec3_scale(tr_vec3_normalize(xyz(-0.25, 0.08, 1)), POLE),
        ORIGIN, POLE, PLANE);
    tr_vec3 before =
        drag_on_sphere(v, "tip of v", xyz(2, 1, 2), ORIGIN, 3, GIVEN);
    tr_rotor r =
        tr_rotor_from_plane_angle(tr_bivector_from_normal(pole), angle);
    tr_vec3 after = tr_rotor_rotate(r, before);
    tr_vec3 foot = tr_vec3_reject(before, pole);

    draw_disc(v, ORIGIN, pole, 3.1, PLANE | FAINT);
    draw_segment(v, ORIGIN, pole, PLANE | THIN);
    draw_dot(v, pole, PLANE);
    label(v, pole, NORTH, PLANE, "normal of $B$");
    draw_swing(v, foot, pole, angle);
    label_line(v, 0.38, OUTSIDE, "$\\theta$");
    draw_sail(v, before, pole, GIVEN);
    label(v, before, NORTH_EAST, GIVEN, "$\\vv$");
    draw_sail(v, after, pole, RESULT);
    label(v, after, NORTH_WEST, RESULT, "$\\vv'$");

    v = readings_view(c);
    show_rotor(v, r);
    show_vector(v, 0, RESULT, "$R \\vv \\rev{R}$", after);
    show_vector(v, -0.55, TURNING, "$\\rotate(\\vv, B, \\theta)$",
                tr_vec3_turn(before, tr_vec3_normalize(pole), angle));
}
