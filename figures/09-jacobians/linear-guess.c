/* A function and its Jacobian, seen from closer and closer. */
#include "canvas.h"

static tr_vec3 f(double x, double y)
{
    return xy(x * x * y, 5 * x + sin(y));
}

/* A change of output, magnified, and stretched to fill a panel. */
static tr_vec3 shown(tr_vec3 change, double half)
{
    return xy(2.4 * change.x / half, change.y / half);
}

static tr_vec3 image(double a, double b, double half)
{
    tr_vec3 change = tr_vec3_sub(f(1 + half * a, half * b), f(1, 0));
    return shown(change, half);
}

static void draw_image(canvas *c, double half)
{
    view *v = plane_view(c, -6.3, 6.3, -6.4, 6.4);
    title(v, "within %g", half);
    for (int line = -2; line <= 2; line++)
        for (int crosswise = 0; crosswise < 2; crosswise++) {
            for (int i = -20; i <= 20; i++)
                trace(v, crosswise ? image(i / 20.0, line / 2.0, half)
                                   : image(line / 2.0, i / 20.0, half));
            draw_trace(v, GIVEN | THIN);
        }
    const double corners[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int i = 0; i < 4; i++)
        trace(v, image(corners[i][0], corners[i][1], 1e-7));
    draw_closed_trace(v, RESULT | DASHED);
    draw_dot(v, ORIGIN, INK);
}

void figure(canvas *c)
{
    panels(c, 3, 220);
    draw_image(c, 0.6);
    draw_image(c, 0.2);
    draw_image(c, 0.02);
}
