/* The quarter turn that the four attempts aim at. */
#include "attempts.h"

void figure(canvas *c)
{
    double angle = angle_slider(c, "angle", "angle", 0, 2 * PI, PI / 2);
    tr_vec3 goal = tr_vec3_turn(example(), Z_AXIS, angle);
    tr_vec3 foot = tr_vec3_reject(example(), Z_AXIS);

    panels(c, 1, 280);
    view *v = space_view(c, xyz(0, 0, 0.45), 1.9);
    look_at_example(v);
    draw_disc(v, ORIGIN, Z_AXIS, tr_vec3_length(foot), PLANE | FAINT);
    draw_arrow(v, ORIGIN, xy(4.1, 0), GUIDE | THIN);
    label_tip(v, "$x$");
    draw_arrow(v, ORIGIN, xy(0, 4.6), GUIDE | THIN);
    label_tip(v, "$y$");
    draw_arrow(v, ORIGIN, xyz(0, 0, 2), GUIDE | THIN);
    label_tip(v, "$z$");

    draw_swing(v, foot, Z_AXIS, angle);
    draw_start(v, example());
    label_line(v, 0.55, EAST, "$1$");
    draw_sail(v, goal, Z_AXIS, RESULT);
    label_line(v, 0.55, WEST, "$1$");
    label(v, goal, NORTH_WEST, RESULT, "$\\vv'$");
}
