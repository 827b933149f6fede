/* Gradient descent and Newton's method in a narrow trough. */
#include "landscape.h"

void figure(canvas *c)
{
    tr_vec3 target = xy(1.9, 0);
    panels(c, 1, 270);
    view *v = part_of_map(c, -0.95, 0.15, 0.58, 1.22);
    draw_contours(v, target, 0.06, 5, GUIDE | FAINT);
    rig *r = two_link_rig(-0.68, 1.15);
    draw_dot(v, place_of(r), INK);
    label(v, place_of(r), WEST, INK, "start");
    for (int i = 0; i < 400; i++) {
        trace(v, place_of(r));
        rig_reach(r, target, BY_TRANSPOSE);
    }
    draw_trace(v, GIVEN);
    label_key(v, xy(-0.24, 1.15), GIVEN, "gradient descent");

    r = two_link_rig(-0.68, 1.15);
    for (int i = 0; i < 8; i++) {
        tr_real room[4];
        trace(v, place_of(r));
        aim_at(r, target);
        rig_newton(r, room);
        rig_move(r);
        draw_dot(v, place_of(r), RESULT | SMALL);
    }
    draw_trace(v, RESULT | DASHED);
    label_key(v, xy(-0.24, 1.07), RESULT | DASHED, "Newton");
}
