/* The second row of nod.bvh, dealt out to the joints of its skeleton. */
#include "canvas.h"

#include <string.h>

static void draw_cells(view *v, int first, const char *channels,
                       style s)
{
    const int row[] = {0, 13, 0, 0, 0, 0, 0, 90, 0};
    for (int k = 0; channels[k]; k++) {
        double x = first + k;
        draw_parallelogram(v, xy(x, 0), X_AXIS, xy(0, 0.8),
                           s | FILLED | THIN);
        label(v, xy(x + 0.5, 0.4), CENTRE, 0, "%d", row[first + k]);
        label(v, xy(x + 0.5, -0.4), CENTRE, s, "%c", channels[k]);
    }
}

static void draw_owner(view *v, tr_vec3 joint, const char *name,
                       int first, const char *channels, style s)
{
    double middle = first + (double)strlen(channels) / 2;
    const tr_vec3 path[] = {xy(middle, 0.8), xy(middle, joint.y),
                            along(joint, 0.4, X_AXIS)};
    draw_cells(v, first, channels, s);
    draw_polyline(v, path, 3, s | THIN | ARROW);
    label(v, xy(middle, joint.y), NORTH_WEST, s, "cells %d to %d",
          first + 1, first + (int)strlen(channels));
    label(v, along(joint, -0.25, X_AXIS), WEST, s, "%s", name);
}

void figure(canvas *c)
{
    panels(c, 1, 250);
    view *v = plane_view(c, -4.2, 9.2, -0.8, 4.3);
    tr_vec3 chest = xy(-1.5, 1.5), head = xy(-1.5, 2.6);
    tr_vec3 end = along(head, 1.4, Y_AXIS);
    draw_chain(v, (tr_vec3[]){chest, head, end}, 3, GUIDE | SMALL);
    draw_owner(v, chest, "Chest", 0, "xyzZXY", GIVEN);
    draw_owner(v, head, "Head", 6, "ZXY", RESULT);
    label(v, along(end, 0.2, X_AXIS), EAST, 0, "End Site: no channels");
    label(v, xy(-0.2, 0.4), WEST, 0, "the row");
    label(v, xy(-0.2, -0.4), WEST, 0, "channels");
}
