/* What a sum of rotations leaves out is the area that it sweeps. */
#include "canvas.h"

enum { PIECES = 24 };

static void draw_two_turns(canvas *c)
{
    tr_vec3 a = xy(1.25, -0.6), b = xy(0.75, 0.6);
    tr_vec3 path[] = {ORIGIN, a, tr_vec3_add(a, b)};

    view *v = plane_view(c, -0.2, 2.2, -0.95, 0.3);
    title(v, "two rotations");
    draw_polygon(v, path, 3, PLANE | FILLED | NO_EDGE);
    draw_arrow(v, ORIGIN, a, GIVEN);
    label_line(v, 0.5, SOUTH_WEST, "$\\va$");
    draw_arrow(v, a, path[2], GIVEN);
    label_line(v, 0.5, SOUTH_EAST, "$\\vb$");
    draw_arrow(v, ORIGIN, path[2], RESULT | DASHED);
    label_line(v, 0.5, NORTH, "$\\va + \\vb$");
}

/* The integral of the rate, over a step that runs from -1 to 1. */
static tr_vec3 so_far(tr_vec3 mean, tr_vec3 alpha, double tau)
{
    return along(tr_vec3_scale(mean, tau + 1), (tau * tau - 1) / 2,
                 alpha);
}

static void draw_ramp(canvas *c)
{
    tr_vec3 mean = X_AXIS, alpha = xy(0, 1.2), path[PIECES + 1];
    for (int i = 0; i <= PIECES; i++)
        path[i] = so_far(mean, alpha, 2.0 * i / PIECES - 1);
    tr_vec3 slice[] = {ORIGIN, path[15], path[18]};

    view *v = plane_view(c, -0.2, 2.2, -0.95, 0.3);
    title(v, "a rate that changes steadily");
    draw_polygon(v, path, PIECES + 1, PLANE | FILLED | NO_EDGE);
    draw_polygon(v, slice, 3, PLANE | FILLED | THICK | NO_EDGE);
    draw_polyline(v, path, PIECES + 1, GIVEN | ARROW);
    draw_segment(v, ORIGIN, slice[2], GUIDE | THIN);
    draw_arrow(v, ORIGIN, slice[1], INK | THIN);
    label(v, slice[1], SOUTH, INK, "$\\vr$");
    draw_arrow(v, ORIGIN, path[PIECES], RESULT | DASHED);
    label_line(v, 0.5, NORTH, "$\\bar{\\vomega} \\Delta t$");
}

void figure(canvas *c)
{
    panels(c, 2, 185);
    draw_two_turns(c);
    draw_ramp(c);
}
