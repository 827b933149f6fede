/* An arm aimed by the shortest rotation. The book shows its roll. */
#include "../01-vectors/readings.h"
#include "solids.h"

enum { CHEST, SHOULDER, HAND, JOINTS };
static const double HEIGHT = 3.1;

/* The shoulder is at the origin, and its bone is a unit along y. */
static void draw_arm(view *v, tr_quat q, style s)
{
    tr_vec3 bone = tr_quat_rotate(q, Y_AXIS);
    draw_rod(v, ORIGIN, tr_vec3_scale(bone, 0.42), 0.028 * HEIGHT, s);
    draw_rod(v, tr_vec3_scale(bone, 0.42), tr_vec3_scale(bone, 0.76),
             0.022 * HEIGHT, s);
    draw_book(v, tr_vec3_scale(bone, 1.05), tr_quat_to_mat3(q), 0.5, s);
}

/* From the hips up, and without the arm that is aimed. */
static void draw_body(view *v, tr_quat chest)
{
    tr_vec3 forward = tr_quat_rotate(chest, X_AXIS),
            up = tr_quat_rotate(chest, Z_AXIS);
    person p = standing_person(ORIGIN, forward, up, HEIGHT);
    p = standing_person(tr_vec3_scale(p.arms[0].root, -1), forward, up,
                        HEIGHT);
    person_limb *unseen[] = {&p.arms[0], &p.legs[0], &p.legs[1]};
    for (int i = 0; i < 3; i++)
        unseen[i]->middle = unseen[i]->end = unseen[i]->tip =
            unseen[i]->root;
    draw_person(v, &p, GUIDE);
}

static void show_quaternion(view *v, double height, style s,
                            const char *name, tr_quat q)
{
    label(v, xy(0, height), CENTRE, s, "%s\n$(%.2f, %.2f, %.2f, %.2f)$",
          name, q.w, q.x, q.y, q.z);
}

void figure(canvas *c)
{
    double turn = angle_slider(c, "chest", "rotate the chest", -PI / 4,
                               PI / 4, -0.2);
    panels(c, 2, 300);
    panel_share(c, 0.6);
    view *v = space_view(c, xyz(0, 0.25, 0.02), 1.02);
    camera(v, 0.3, 0.15);
    tr_vec3 aim = drag_on_sphere(
        v, "direction",
        tr_vec3_scale(tr_vec3_normalize(xyz(0.15, 0.8, 0.58)), 1.4),
        ORIGIN, 1.4, GOAL);
    aim = tr_vec3_normalize(aim);

    const int parents[] = {-1, CHEST, SHOULDER};
    tr_vec3 hanging = xyz(0.1, 0.85, -0.5);
    tr_quat none = tr_quat_identity();
    tr_transform world[JOINTS],
        local[] = {
            {tr_quat_from_axis_angle(Z_AXIS, turn), ORIGIN},
            {tr_quat_look(tr_vec3_reject(X_AXIS, hanging), hanging),
             ORIGIN},
            {none, Y_AXIS}};
    tr_transform_tree(parents, local, JOINTS, world);
    tr_quat q = world[SHOULDER].rotation;
    tr_vec3 u = world[HAND].position;
    const tr_skeleton_wish proposals[JOINTS] = {
        {{none, ORIGIN}, false, false},
        {{none, ORIGIN}, false, false},
        {{none, aim}, true, false}};
    tr_skeleton_follow(
        (tr_skeleton){parents, local, world, NULL, JOINTS}, proposals);

    draw_body(v, world[CHEST].rotation);
    draw_arm(v, q, GIVEN | FAINT);
    draw_arm(v, world[SHOULDER].rotation, RESULT);
    label(v, tr_vec3_scale(u, 1.45), CENTRE, GIVEN, "$\\vu$");
    draw_dot(v, tr_vec3_scale(aim, 1.4), GOAL);
    label(v, along(tr_vec3_scale(aim, 1.4), 0.07, Z_AXIS), NORTH, GOAL,
          "$\\vv$");
    if (tr_vec3_angle(u, aim) > 0.3 && tr_vec3_angle(u, aim) < 3.1) {
        draw_arc(v, ORIGIN, u, aim, 0.62,
                 TURNING | THIN | ARROW | ON_TOP);
        label_line(v, 0.5, OUTSIDE, "$\\Delta q$");
    }

    tr_vec3 n = tr_vec3_cross(u, aim);
    tr_quat dq = tr_quat_normalize(
        (tr_quat){1 + tr_vec3_dot(u, aim), n.x, n.y, n.z});
    tr_quat aimed = tr_quat_mul(dq, q);
    panel_share(c, 0.4);
    v = readings_view(c);
    show_vector(v, 0.84, GOAL, "$\\vv$", aim);
    show_vector(v, 0.44, RESULT, "$q' \\vb {q'}^*$",
                tr_quat_rotate(aimed, Y_AXIS));
    show_quaternion(
        v, -0.3, RESULT, "$q_{\\mathrm{parent}}^* q'$",
        tr_quat_mul(tr_quat_conjugate(world[CHEST].rotation), aimed));
    show_quaternion(v, -0.72, INK, "$r$, as stored",
                    local[SHOULDER].rotation);
}
