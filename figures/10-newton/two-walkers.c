/* Newton's method and the library's descent, from one start. */
#include "landscape.h"

enum { STEPS = 10 };

static void walk_by_newton(rig *r, tr_vec3 target, tr_vec3 *path)
{
    for (int i = 0; i <= STEPS; i++) {
        tr_real room[4];
        path[i] = place_of(r);
        aim_at(r, target);
        rig_newton(r, room);
        rig_move(r);
    }
}

static tr_vec3 wrapped(tr_vec3 place)
{
    return xy(remainder(place.x, 2 * PI), remainder(place.y, 2 * PI));
}

/* Puts back the whole turns that the solver takes off. Each place
   stands until a later one replaces it. */
static void record(void *context, const tr_real *theta,
                   tr_ik_result now)
{
    tr_vec3 *path = context, place = xy(theta[0], theta[1]);
    if (now.iterations > 0) {
        tr_vec3 last = path[now.iterations - 1];
        place = tr_vec3_add(last, wrapped(tr_vec3_sub(place, last)));
    }
    for (int i = now.iterations; i <= STEPS; i++)
        path[i] = place;
}

static void walk_downhill(rig *r, tr_vec3 target, tr_vec3 *path)
{
    tr_real work[TR_IK_WORK(2)];
    tr_ik_task task = tr_ik_point(&r->chain, 2, target);
    task.iterations = STEPS;
    task.restarts = 0;
    task.watch = record;
    task.context = path;
    tr_ik_solve(&task, r->theta, r->world, work);
}

/* A step that leaves by one edge comes in again by another. A place
   that is only just over the edge is drawn on it. */
static void draw_walk(view *map, const tr_vec3 *path, int steps,
                      style colour, style line)
{
    tr_vec3 from = path[0];
    for (int i = 1; i <= steps; i++) {
        tr_vec3 step = tr_vec3_sub(path[i], path[i - 1]);
        tr_vec3 to = tr_vec3_add(from, step);
        draw_segment(map, from, to, colour | line);
        if (fmax(fabs(to.x), fabs(to.y)) > PI + 0.02) {
            to = wrapped(to);
            draw_segment(map, tr_vec3_sub(to, step), to, colour | line);
        }
        draw_dot(
            map,
            xy(fmin(fmax(to.x, -PI), PI), fmin(fmax(to.y, -PI), PI)),
            i < steps ? colour | SMALL : colour | THICK);
        from = to;
    }
}

static const struct {
    const char *name;
    void (*walk)(rig *r, tr_vec3 target, tr_vec3 *path);
    style colour, line;
} methods[] = {{"Newton", walk_by_newton, RED, DASHED},
               {"Levenberg–Marquardt", walk_downhill, BLUE, 0}};

void figure(canvas *c)
{
    tr_vec3 target = xy(1.5, 0);
    panels(c, 2, 380);
    panel_share(c, 0.38);
    view *arms = plane_view(c, -2.2, 2.2, -2.2, 3.4);
    view *map = whole_map(c);
    tr_vec3 start = drag_point(map, "start", xy(1.4, -0.1), INK);
    int steps = stepper(c, "step", "steps", 0, STEPS, STEPS);

    draw_contours(map, target, 0.35, 10, GUIDE | FAINT);
    draw_rig(arms, two_link_rig(start.x, start.y),
             GUIDE | FAINT | SMALL);
    for (int i = 0; i < 2; i++) {
        tr_vec3 path[STEPS + 1];
        style colour = methods[i].colour, line = methods[i].line;
        methods[i].walk(two_link_rig(start.x, start.y), target, path);
        draw_walk(map, path, steps, colour, line);
        draw_rig(arms, two_link_rig(path[steps].x, path[steps].y),
                 colour | SMALL);
        label_key(arms, xy(-2.15, 3.1 - 0.55 * i), colour | line, "%s",
                  methods[i].name);
    }
    draw_target(arms, target, GOAL);
    draw_dot(map, start, INK | HOLLOW);
    label(map, start, start.y > 2.4 ? SOUTH_EAST : NORTH, INK, "start");
}
