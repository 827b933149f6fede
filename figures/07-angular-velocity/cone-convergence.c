/* How each integrator's error on the cone falls with the step. */
#include "canvas.h"
#include "support/motions.h"

static const style styles[] = {RESULT | DASHED, GOAL | THIN,
                               GIVEN | DOTTED | THICK, PLANE | THICK};

static view *draw_errors(canvas *c, bool means, const char *caption)
{
    plot_axis error = log_axis(1e-12, 1, "worst error");
    error.step = 3;
    view *v = plot_view(c, log_axis(10, 1000, "steps in a lap"), error);
    title(v, "%s", caption);
    /* The solid line goes underneath, so that the others show on it. */
    for (int m = GYRO_FOURTH_ORDER; m >= 0; m--) {
        for (int i = 0; i <= 8; i++) {
            int steps = (int)round(pow(10, 1 + i / 4.0));
            trace(v,
                  xy(steps, cone_error((gyro_method)m, steps, means)));
        }
        draw_trace(v, styles[m]);
    }
    return v;
}

void figure(canvas *c)
{
    const char *names[] = {"first-order", "normalised", "exponential",
                           "fourth-order"};
    panels(c, 2, 320);
    draw_errors(c, true, "mean rates");
    view *v = draw_errors(c, false, "rates at an instant");
    for (int m = 0; m < 4; m++)
        label_key(v, xy(14, pow(10, -6.3 - 1.45 * m)), styles[m], "%s",
                  names[m]);
}
