/* The angles of a loop, taken alone and taken near the last. */
#include "canvas.h"

#include <stdbool.h>

static void draw_angle(view *v, bool near, int which, style s)
{
    tr_euler e = {40 * PI / 180, 0, 0};
    double last = 0;
    for (int degrees = 0; degrees <= 360; degrees++) {
        tr_euler flown = {40 * PI / 180, degrees * PI / 180, 0};
        tr_quat q = tr_quat_from_euler(flown, "ZYX");
        e = near ? tr_quat_to_euler_near(q, "ZYX", e)
                 : tr_quat_to_euler(q, "ZYX");
        /* A roll of -180 is a roll of 180, and rounding picks either. */
        double angle[] = {e.first, e.second, fabs(e.third)};
        if (fabs(angle[which] - last) > PI / 2)
            draw_trace(v, s);
        last = angle[which];
        trace(v, xy(degrees, last * 180 / PI));
    }
    draw_trace(v, s);
}

static view *draw_angles(canvas *c, bool near, const char *caption)
{
    plot_axis along = linear_axis(0, 360, "degrees round the loop");
    plot_axis up = linear_axis(-180, 360, "degrees");
    along.step = up.step = 90;
    view *v = plot_view(c, along, up);
    title(v, "%s", caption);
    draw_angle(v, near, 0, GIVEN | DASHED);
    draw_angle(v, near, 1, PLANE);
    draw_angle(v, near, 2, RESULT | DOTTED);
    return v;
}

void figure(canvas *c)
{
    panels(c, 2, 300);
    view *v = draw_angles(c, false, "each pose alone");
    label(v, xy(180, -140), NORTH, GIVEN, "yaw");
    label(v, xy(150, 30), NORTH_EAST, PLANE, "pitch");
    label(v, xy(180, 180), NORTH, RESULT, "roll");
    v = draw_angles(c, true, "nearest to the last");
    label(v, xy(270, 40), NORTH, GIVEN, "yaw");
    label(v, xy(225, 225), NORTH_WEST, PLANE, "pitch");
    label(v, xy(270, 0), SOUTH, RESULT, "roll");
}
