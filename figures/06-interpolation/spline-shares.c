/* The fractions of the spline's three moves. */
#include "canvas.h"

void figure(canvas *c)
{
    const char *names[] = {"$\\alpha$", "$\\beta$", "$\\gamma$"};
    const style styles[] = {GIVEN, PLANE | DASHED, RESULT};
    panels(c, 1, 210);
    view *v = plot_view(c, linear_axis(0, 1, "$t$"),
                        linear_axis(0, 1, "fraction"));
    for (int k = 0; k < 3; k++) {
        for (int i = 0; i <= 100; i++) {
            double t = i / 100.0;
            double made[] = {1 - pow(1 - t, 3), t * t * (3 - 2 * t),
                             pow(t, 3)};
            trace(v, xy(t, made[k]));
        }
        draw_trace(v, styles[k]);
        label_line(v, 0.3 + 0.2 * k, NORTH_WEST, "%s", names[k]);
    }
}
