/* Steadily changing angles, against those that draw a straight line. */
#include "posed.h"

enum { STEPS = 60 };

static double on_wall(double y, int k)
{
    tr_real theta[2][2] = {{0}};
    usual_poses(xy(2, y), theta);
    return theta[0][k];
}

static double steady(double y, int k)
{
    return (on_wall(-2, k) * (2 - y) + on_wall(2, k) * (2 + y)) / 4;
}

static void draw_scene(canvas *c)
{
    view *v = plane_view(c, -0.5, 3.3, -2.5, 2.5);
    draw_parallelogram(v, xy(2, -2.4), xy(1.2, 0), xy(0, 4.8),
                       GUIDE | NO_EDGE);
    draw_base(v, ORIGIN, GUIDE);
    draw_segment(v, xy(2, -2), xy(2, 2), GOAL);
    for (int y = -2; y <= 2; y += 2)
        draw_flat(v, (tr_real[]){steady(y, 0), steady(y, 1)}, 2,
                  y ? GIVEN : GIVEN | FAINT);
    for (int i = 0; i <= STEPS; i++) {
        double y = 4.0 * i / STEPS - 2;
        trace(v, flat_tip(steady(y, 0), steady(y, 1)));
    }
    draw_trace(v, RESULT | DASHED);
}

void figure(canvas *c)
{
    panels(c, 2, 280);
    panel_share(c, 0.42);
    draw_scene(c);
    panel_share(c, 0.58);
    view *v = plot_view(c, linear_axis(-2, 2, "height of the pen"),
                        angle_axis(-PI / 2, 3 * PI / 4, NULL));
    for (int k = 0; k < 2; k++) {
        draw_segment(v, xy(-2, steady(-2, k)), xy(2, steady(2, k)),
                     RESULT | DASHED | THIN);
        for (int i = 0; i <= STEPS; i++) {
            double y = 4.0 * i / STEPS - 2;
            trace(v, xy(y, on_wall(y, k)));
        }
        draw_trace(v, GIVEN);
        label_line(v, 0.5, k ? NORTH : SOUTH_EAST, "%s",
                   k ? "elbow" : "shoulder");
    }
}
