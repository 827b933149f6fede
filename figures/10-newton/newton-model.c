/* Newton's step goes to the centre of the quadratic model. */
#include "landscape.h"

static void mark(view *v, tr_vec3 pose, style s, const char *name)
{
    draw_dot(v, pose, s);
    label(v, pose, SOUTH_EAST, INK, "%s", name);
}

static const char *shape_of(const tr_real H[4])
{
    if (H[0] * H[3] - H[1] * H[2] < 0)
        return "a saddle";
    return H[0] > 0 ? "a bowl" : "a dome";
}

void figure(canvas *c)
{
    const tr_vec3 target = xy(1.5, 0);
    panels(c, 2, 300);
    panel_share(c, 0.64);
    view *map = part_of_map(c, -2.2, 1.2, -0.5, 2.7);
    tr_vec3 start =
        drag_point(map, "start", xy(-PI / 6, 11 * PI / 18), INK);
    draw_contours(map, target, 0.4, 8, GUIDE | FAINT);
    tr_real answers[2][2], H[4], scratch[4];
    arm_two_link_poses(1, 1, target, answers);
    mark(map, xy(answers[0][0], answers[0][1]), INK | SMALL, "$A$");
    mark(map, ORIGIN, INK | DIAMOND, "$S$");

    rig *r = two_link_rig(start.x, start.y);
    draw_miss(map, target, aim_at(r, target), GIVEN);
    rig_hessian(r, H);
    draw_model(map, start, gradient_of(r), H, RESULT | DASHED);
    rig_newton(r, scratch);
    tr_vec3 end = tr_vec3_add(start, step_of(r));
    draw_arrow(map, start, end, RESULT);
    draw_dot(map, start, INK | HOLLOW);

    view *v = plane_view(c, -1.1, 2.1, -2.6, 1.9);
    draw_base(v, ORIGIN, GUIDE);
    draw_rig(v, r, GIVEN);
    draw_target(v, target, GOAL);
    label(v, xy(0.5, -1.7), CENTRE, RESULT, "the model is %s",
          shape_of(H));
    label(v, xy(0.5, -2.25), CENTRE, INK, "$E$: $%.3f \\to %.3f$",
          cost_at(start, target), cost_at(end, target));
    rare_label(c, "the model is a dome");
}
