/* The partial sums of the exponential of a bivector. */
#include "../01-vectors/readings.h"

enum { XY = TR_BLADE_X | TR_BLADE_Y };

static tr_vec3 point_of(tr_multivector m)
{
    return xy(m.part[0], m.part[XY]);
}

void figure(canvas *c)
{
    int terms = stepper(c, "number of terms", "terms", 1, 10, 7);
    double angle = slider(c, "angle theta", "$\\theta$", 0.5, 2.2, 2);
    const char *names[] = {"$1$", "$\\iplane \\theta$",
                           "$-\\theta^2 / 2$",
                           "$-\\iplane \\theta^3 / 6$"};
    tr_multivector term = tr_multivector_blade(0, 1);
    tr_vec3 sum = ORIGIN;

    panels(c, 2, 290);
    panel_share(c, 0.6);
    view *v = plane_view(c, -2.4, 1.6, -1.1, 2.6);
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN);
    for (int k = 0; k < terms; k++) {
        tr_vec3 next = tr_vec3_add(sum, point_of(term));
        draw_segment(v, sum, next, k < 5 ? GIVEN | ARROW : GIVEN);
        if (k < 4 && tr_vec3_distance(sum, next) > 0.4)
            label_line(v, 0.5, ON_RIGHT, "%s", names[k]);
        sum = next;
        term = tr_multivector_mul(
            term, tr_multivector_blade(XY, angle / (k + 1)));
    }

    tr_vec3 limit =
        point_of(tr_multivector_exp(tr_multivector_blade(XY, angle)));
    draw_segment(v, ORIGIN, limit, RESULT | THIN);
    draw_dot(v, limit, RESULT | SMALL);
    label(v, limit, angle > 1.6 ? NORTH : WEST, RESULT,
          "$\\euler^{\\iplane \\theta}$");
    draw_arc(v, ORIGIN, X_AXIS, limit, 0.3, TURNING | THIN | FILLED);
    label_line(v, 0.5, OUTSIDE, "$\\theta$");

    v = readings_view(c);
    label(v, xy(0, 0.3), CENTRE, GIVEN,
          "the sum so far\n$%.3f %+.3f \\, \\iplane$", sum.x, sum.y);
    label(v, xy(0, -0.3), CENTRE, RESULT,
          "$\\cos\\theta + \\iplane \\sin\\theta$\n"
          "$%.3f %+.3f \\, \\iplane$",
          cos(angle), sin(angle));
}
