/* A bent tube, and the circle that its skin should reach. */
#include "limb.h"

void figure(canvas *c)
{
    double bend = angle_slider(c, "bend", "$\\theta$", 0, 17 * PI / 18,
                               2 * PI / 3);
    int method = choice(c, "method", method_names, 2, SKIN_LINEAR);
    panels(c, 1, 330);
    view *v = space_view(c, xyz(-1.2, 0, 1.8), 3.2);
    camera(v, -1.35, 0.1);

    limb l;
    start_limb(&l, -5);
    add_joint(&l, 0, bent(bend), 2, 8);
    finish_limb(&l, 4, (skin_method)method);
    draw_limb(v, &l, false);
    draw_skeleton(v, &l);
    draw_circle(v, ORIGIN, Y_AXIS, 1, INK | DASHED | ON_TOP);
    tr_vec3 point = l.posed[l.ring_count / 2 * SIDES + SIDES / 2];
    label_corner(v, NORTH_EAST, RESULT, "depth $%.0f\\%%$",
                 100 * tr_vec3_length(point));
}
