/* The two columns of a two-link arm's Jacobian, a mixture of them, and
   the motion that it estimates. */
#include "planar-rig.h"

static void draw_column(view *v, const rig *r, int j, const char *name)
{
    tr_vec3 p = r->tip.position;
    tr_vec3 pivot = r->world[j].position;
    double each_way = j == 0 ? 1.5 : PI;
    tr_vec3 back =
        tr_vec3_turn(tr_vec3_sub(p, pivot), Z_AXIS, -each_way);
    draw_turn(v, pivot, Z_AXIS, tr_vec3_add(pivot, back), 2 * each_way,
              TURNING | DOTTED | THIN | CLIPPED);
    draw_arrow(v, p, along(p, 1, column_of(r, j)), RESULT);
    if (tr_vec3_length(column_of(r, j)) > 0.2)
        label_tip(v, "by the %s", name);
}

void figure(canvas *c)
{
    panels(c, 2, 400);
    panel_share(c, 0.74);
    view *v = plane_view(c, -1.3, 2.7, -1.2, 2.55);
    double elbow =
        drag_angle(v, "elbow", X_AXIS, 1, -PI, PI, PI / 2, GIVEN);
    tr_vec3 step;
    step.x = slider(c, "shoulder step", "$\\Delta\\theta_1$", -0.6, 0.6,
                    0.4);
    step.y =
        slider(c, "elbow step", "$\\Delta\\theta_2$", -0.6, 0.6, 0.4);
    step.z = 0;

    rig *r = two_link_rig(step.x, elbow + step.y);
    tr_vec3 moved = r->tip.position, target = xy(0.2, 1.4);
    draw_rig(v, r, GIVEN | FAINT);

    r = two_link_rig(0, elbow);
    tr_vec3 p = r->tip.position, estimate = motion_of(r, step);
    draw_base(v, ORIGIN, GUIDE);
    draw_rig(v, r, GIVEN);
    draw_column(v, r, 0, "shoulder");
    draw_column(v, r, 1, "elbow");
    trace(v, p);
    trace(v, along(p, step.x, column_of(r, 0)));
    trace(v, along(p, 1, estimate));
    draw_trace(v, INK | DASHED);
    draw_dot(v, along(p, 1, estimate), INK | SMALL);
    draw_target(v, target, GOAL);
    label(v, along(target, 0.09, Y_AXIS), NORTH, GOAL, "$\\vt$");
    label(v, along(p, 0.1, polar(1, elbow - 0.5)), NORTH_EAST, GIVEN,
          "$\\vp$");

    tr_vec3 motion = tr_vec3_sub(moved, p);
    v = readings_view(c);
    show_pair(v, 0.62, TURNING, "step $\\Delta\\vtheta$", step);
    show_pair(v, 0.2, INK, "estimate $J \\Delta\\vtheta$", estimate);
    show_pair(v, -0.22, GIVEN, "true motion", motion);
    label(v, xy(0, -0.64), CENTRE, GUIDE, "gap\n$%.3f$",
          tr_vec3_length(tr_vec3_sub(motion, estimate)));
}
