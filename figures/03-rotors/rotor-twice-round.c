/* A vector and its rotor through two revolutions. */
#include "canvas.h"

static tr_rotor half_turns(int count)
{
    return tr_rotor_from_plane_angle(tr_bivector_from_normal(Z_AXIS),
                                     count * PI);
}

static void draw_dial(view *v, tr_vec3 hand, style s)
{
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN);
    draw_arrow(v, ORIGIN, hand, s);
}

void figure(canvas *c)
{
    const char *rotors[] = {"1", "-B", "-1", "B", "1"};
    panels(c, 5, 125);
    keep_panels_together(c);
    for (int i = 0; i < 5; i++) {
        view *v = plane_view(c, -1.2, 1.2, -1.1, 1.1);
        title(v, "$\\theta = %d^\\circ$", 180 * i);
        draw_dial(v, tr_rotor_rotate(half_turns(i), X_AXIS), GIVEN);
        label(v, ORIGIN, NORTH, GIVEN, "$\\vv'$");
    }
    for (int i = 0; i < 5; i++) {
        view *v = plane_view(c, -1.2, 1.2, -1.1, 1.1);
        title(v, "$R = %s$", rotors[i]);
        draw_dial(v, xy(half_turns(i).s, half_turns(i).xy), RESULT);
    }
}
