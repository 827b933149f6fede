/* A limit as a wall, with the free step and the descent that obeys it. */
#include "landscape.h"

static const double LEFT = -0.45, RIGHT = 0.75, LIMIT = PI / 2,
                    TOP = 2.15;

static rig *best_allowed(tr_vec3 start, tr_vec3 target)
{
    static const tr_range limits[] = {{-PI, PI}, {0, PI / 2}};
    tr_real work[TR_IK_WORK(2)];
    rig *r = two_link_rig(start.x, start.y);
    r->chain.limits = limits;
    tr_ik_task task = tr_ik_point(&r->chain, 2, target);
    task.restarts = 0;
    tr_ik_solve(&task, r->theta, r->world, work);
    return r;
}

void figure(canvas *c)
{
    const tr_vec3 start = xy(0, LIMIT);
    panels(c, 2, 250);
    panel_share(c, 0.34);
    view *arm = plane_view(c, -0.25, 1.35, -0.3, 1.45);
    tr_vec3 target = drag_in_box(arm, "target", xy(0.6, 1),
                                 xy(0.55, 0.85), xy(1.05, 1.2), GOAL);
    view *map = part_of_map(c, LEFT, RIGHT, 1.2, TOP);
    tr_vec3 beyond[] = {xy(LEFT, LIMIT), xy(RIGHT, LIMIT),
                        xy(RIGHT, TOP), xy(LEFT, TOP)};
    draw_polygon(map, beyond, 4, GUIDE | FILLED | NO_EDGE);
    draw_polyline(map, beyond, 2, INK);
    label_corner(map, NORTH_EAST, INK, "forbidden");
    draw_contours(map, target, (sqrt(2) - hypot(0.6, 1)) / 2, 4, GUIDE);

    rig *r = two_link_rig(start.x, start.y);
    draw_base(arm, ORIGIN, GUIDE);
    draw_rig(arm, r, GUIDE | FAINT);
    rig_reach(r, target, BY_INVERSE);
    draw_arrow(map, start, place_of(r), RESULT | DASHED);
    label(map, place_of(r), NORTH_WEST, RESULT, "free");

    r = best_allowed(start, target);
    draw_rig(arm, r, GIVEN);
    draw_target(arm, target, GOAL);
    draw_arrow(map, start, place_of(r), GIVEN | THICK);
    label(map, along(place_of(r), -0.03, Y_AXIS), SOUTH, GIVEN, "%s",
          r->theta[1] < LIMIT ? "released" : "frozen");
    draw_dot(map, start, INK | HOLLOW);
}
