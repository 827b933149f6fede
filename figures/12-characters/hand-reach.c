/* A character reaches with one hand, from a choice of bases. */
#include "torso.h"

static void set_hinge(torso *t, int i, tr_range range, double angle)
{
    t->limits[i].twist = range;
    t->local[i].rotation = tr_quat_from_axis_angle(Z_AXIS, angle);
}

/* An elbow that bent both ways would give each target two poses to leap
   between. This one bends one way, and starts among the targets. */
static tr_status reach(torso *t, int base, tr_vec3 target)
{
    rest_torso(t);
    set_hinge(t, RIGHT_SHOULDER, (tr_range){-1.2, 2.5}, 0.5);
    set_hinge(t, RIGHT_ELBOW, (tr_range){0.45, 2.9}, 1.7);
    set_hinge(t, RIGHT_WRIST, (tr_range){0, 0.6}, 0.2);
    tr_skeleton_goal goal = {
        RIGHT_FINGERS, {tr_quat_identity(), target}, 0, 0};
    tr_skeleton_task task = {&goal, 1, base, 1e-4, 20};
    return tr_skeleton_solve(t->s, task, 0, t->work);
}

/* The bone that leads to joint i, and the sector in which it may lie. */
static void draw_range(view *v, const torso *t, int i)
{
    int joint = t->s.parents[i], above = t->s.parents[joint];
    tr_range range = t->limits[joint].twist;
    tr_vec3 u = tr_vec3_normalize(t->local[i].position);
    if (above >= 0)
        u = tr_quat_rotate(t->world[above].rotation, u);
    tr_vec3 pivot = t->world[joint].position;
    tr_vec3 from = along(pivot, joint == RIGHT_WRIST ? 0.33 : 0.45,
                         tr_vec3_turn(u, Z_AXIS, range.lower));
    double width = range.upper - range.lower;
    draw_turn(v, pivot, Z_AXIS, from, width,
              PLANE | FILLED | THIN | ON_TOP);
    const tr_vec3 edges[] = {
        from, pivot,
        tr_vec3_add(pivot, tr_vec3_turn(tr_vec3_sub(from, pivot),
                                        Z_AXIS, width))};
    draw_polyline(v, edges, 3, PLANE | THIN | ON_TOP);
    draw_segment(v, pivot, t->world[i].position, THIN | ON_TOP);
    draw_dot(v, pivot, SMALL | ON_TOP);
}

void figure(canvas *c)
{
    const char *names[] = {"from the shoulder", "from the chest",
                           "from the waist"};
    const int bases[] = {RIGHT_SHOULDER, CHEST, WAIST};
    const char *endings[] = {"The hand has reached",
                             "It is out of reach",
                             "The solver has stalled"};
    int base = bases[choice(c, "base", names, 3, 2)];
    const tr_vec3 low = xy(1.1, -0.8), high = xy(4.2, 3.6);

    panels(c, 1, 470);
    view *v = plane_view(c, -2.6, 5.2, TORSO_FLOOR - 0.05, 3.8);
    tr_vec3 target =
        drag_in_box(v, "hand", xy(3.15, 1.5), low, high, GOAL);
    torso t;
    tr_status status = reach(&t, base, target);

    const tr_vec3 box[] = {low, xy(high.x, low.y), high,
                           xy(low.x, high.y)};
    draw_polygon(v, box, 4, GUIDE | DOTTED | THIN);
    draw_segment(v, xy(-1.6, TORSO_FLOOR), xy(1.6, TORSO_FLOOR),
                 GUIDE | THIN);
    draw_torso(v, &t, GUIDE, RESULT);
    for (int i = RIGHT_FINGERS; i != base; i = t.s.parents[i])
        draw_range(v, &t, i);
    draw_target(v, target, GOAL);
    label(v, xy((low.x + high.x) / 2, low.y - 0.15), SOUTH, RESULT,
          "%s", endings[status]);
}
