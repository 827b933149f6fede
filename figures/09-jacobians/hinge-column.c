/* A hinge's column, beside the motion that a nudge really gives. */
#include "../01-vectors/readings.h"
#include "solids.h"

enum { LINKS = 3 };
static const double AXIS_LENGTH = 1.45;

static void draw_links(view *v, const tr_vec3 *ends, int count, style s)
{
    for (int i = 0; i < count; i++) {
        draw_rod(v, ends[i], ends[i + 1], 0.06, s);
        if (i > 0)
            draw_ball(v, ends[i], 0.1, s);
    }
}

static void draw_arm(view *v, const tr_transform *world)
{
    const tr_vec3 fixed[] = {
        {0, -1.15, -0.85}, {0, -0.85, -0.1}, ORIGIN};
    tr_vec3 moving[LINKS + 1];
    for (int i = 0; i <= LINKS; i++)
        moving[i] = world[i].position;
    draw_box(v, along(fixed[0], -0.05, Z_AXIS), tr_mat3_identity(),
             xyz(0.5, 0.5, 0.1), GUIDE);
    draw_links(v, fixed, 2, GUIDE);
    draw_links(v, moving, LINKS, GIVEN);
    draw_ball(v, ORIGIN, 0.15, TURNING);
    label(v, xyz(0, 0, -0.17), SOUTH, INK, "$\\vo$");
    draw_ball(v, moving[LINKS], 0.08, RESULT);
}

static void show_column(view *v, double x, const char *name,
                        const tr_real column[6])
{
    label(v, xy(x, 0.62), CENTRE, INK, "%s", name);
    for (int i = 0; i < 6; i++)
        label(v, xy(x + 0.16, 0.4 - 0.17 * i - (i < 3 ? 0 : 0.1)), WEST,
              i < 3 ? RESULT : TURNING, "$%.2f$", shown(column[i]));
}

static void show_columns(canvas *c, const tr_body *body,
                         const tr_transform *world, tr_real angle)
{
    const double h = 1e-6;
    tr_real column[6], nudged[6], further = angle + h;
    tr_body_jacobian(body, world, LINKS, column);
    tr_transform_error(world[LINKS], tr_body_tip(body, &further, LINKS),
                       nudged);
    for (int i = 0; i < 6; i++)
        nudged[i] /= h;

    view *v = plane_view(c, -0.62, 0.62, -1, 1);
    label(v, xy(-0.45, 0.23), CENTRE, RESULT, "$\\va \\times \\vr$");
    label(v, xy(-0.45, -0.38), CENTRE, TURNING, "$\\va$");
    show_column(v, -0.05, "$J_j$", column);
    show_column(v, 0.38, "nudged", nudged);
}

void figure(canvas *c)
{
    const tr_vec3 links[LINKS] = {
        {0.3, 0.8, -0.35}, {0.3, 0.5, 0.5}, {0.2, -0.5, 0.6}};
    tr_real angle =
        angle_slider(c, "angle", "the hinge's angle", -PI, PI, 0);
    panels(c, 2, 350);
    panel_share(c, 0.66);
    view *v = space_view(c, xyz(0, 0.1, 0.35), 1.42);
    camera(v, 0.15, 0.35);
    tr_vec3 top = drag_on_sphere(v, "axis", xyz(0, 0, AXIS_LENGTH),
                                 ORIGIN, AXIS_LENGTH, TURNING);
    tr_vec3 a = tr_vec3_normalize(top);

    tr_joint joints[LINKS + 1];
    tr_transform world[LINKS + 1], frame = {{1, 0, 0, 0}, ORIGIN};
    joints[0] = tr_joint_make(TR_JOINT_HINGE, -1, frame, a, 0);
    for (int i = 0; i < LINKS; i++) {
        frame.position = links[i];
        joints[i + 1] = tr_joint_fixed(i, frame);
    }
    tr_body body = {joints, LINKS + 1, &(tr_range){-PI, PI}, 1};
    tr_body_pose(&body, &angle, world);
    tr_vec3 p = world[LINKS].position, velocity = tr_vec3_cross(a, p);

    draw_arm(v, world);
    draw_arrow(v, ORIGIN, top, TURNING);
    label(v, along(top, 0.22, a), CENTRE, TURNING, "$\\va$");
    draw_turn(v, ORIGIN, a, p, 2 * PI, TURNING | DASHED | THIN);
    draw_segment(v, tr_vec3_project(p, a), p, GUIDE | THIN);
    draw_arrow(v, ORIGIN, tr_vec3_scale(p, 0.94), INK | THIN);
    label_line(v, 0.55, ON_RIGHT, "$\\vr$");
    label(v, along(p, 0.1, Z_AXIS), NORTH, RESULT, "$\\vp$");
    draw_arrow(v, p, along(p, 1, velocity), RESULT);
    label_line(v, 0.65, ON_RIGHT, "$\\va \\times \\vr$");
    show_columns(c, &body, world, angle);
}
