/* The error as a force, and its torques about the joints. */
#include "planar-rig.h"

static void draw_pull(canvas *c, rig *r, tr_vec3 usual,
                      const char *name)
{
    view *v = plane_view(c, -0.5, 2.2, -0.5, 1.7);
    tr_vec3 target =
        drag_in_box(v, name, usual, xy(0, -0.35), xy(2.1, 1.4), GOAL);
    tr_real torque[2];
    aim_at(r, target);
    tr_matrix_apply_transpose(r->J, r->e, torque);

    draw_rig(v, r, GIVEN);
    draw_target(v, target, GOAL);
    label(v, along(target, 0.08, Y_AXIS), NORTH, GOAL, "$\\vt$");
    draw_arrow(v, r->tip.position, target, RESULT);
    tr_vec3 midway = along(r->tip.position, 0.4, xy(r->e[0], r->e[1]));
    label(v, along(midway, 0.07, Y_AXIS), NORTH, RESULT, "$\\ve$");
    for (int j = 0; j < 2; j++) {
        tr_vec3 pivot = r->world[j].position;
        if (fabs(torque[j]) > 0.01)
            draw_turn(v, pivot, Z_AXIS, along(pivot, 1, polar(0.3, -1)),
                      2 * torque[j], TURNING | ARROW);
    }
}

void figure(canvas *c)
{
    panels(c, 2, 230);
    draw_pull(c, two_link_rig(0, PI / 2), xy(0.25, 1.35),
              "bent arm's target");
    draw_pull(c, two_link_rig(0, 0), xy(1.5, 0),
              "straight arm's target");
}
