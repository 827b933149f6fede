/* The same three rates, read in the world frame and in the body frame. */
#include "../01-vectors/readings.h"

static const double SPEED = PI / 2;

/* An arrow through the origin, with a curl that shows the spin. The
   curl begins towards a vector that is perpendicular to it. */
static void draw_spin(view *v, tr_vec3 tip, tr_vec3 aside)
{
    draw_turn(v, ORIGIN, tr_vec3_normalize(tip),
              along(tr_vec3_scale(tip, 0.82), 0.14, aside), 5,
              TURNING | THIN | ARROW);
    draw_arrow(v, ORIGIN, tip, TURNING | THICK);
    label(v, tr_vec3_scale(tip, 1.1), CENTRE, TURNING, "$\\vomega$");
}

static void draw_pose(canvas *c, tr_quat start, tr_quat q,
                      tr_vec3 omega, const char *caption)
{
    view *v = space_view(c, xyz(0, 0, 0.32), 1.05);
    title(v, "%s", caption);
    camera(v, -0.75, 0.4);
    draw_book(v, ORIGIN, tr_quat_to_mat3(start), 1.2, FAINT);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), 1.2, GIVEN);
    draw_spin(v, tr_vec3_scale(omega, 1.25 / SPEED), X_AXIS);
    for (int i = 0; i < 3; i++) {
        tr_vec3 axis = tr_mat3_column(tr_quat_to_mat3(q), i);
        draw_arrow(v, ORIGIN, tr_vec3_scale(axis, 0.85), INK | THIN);
        label_line(v, 0.92, ON_RIGHT, "$%c$", "xyz"[i]);
    }
}

/* A vector has no entry in the first column. */
static void show_row(view *v, double height, style s, const char *name,
                     int first, tr_quat q)
{
    const double parts[] = {q.w, q.x, q.y, q.z};
    label(v, xy(-0.74, height), WEST, s, "%s", name);
    for (int i = first; i < 4; i++)
        label(v, xy(0.57 * i - 0.14, height), WEST, s, "$%.2f$",
              shown(parts[i]));
}

static void show_both_frames(canvas *c, tr_quat q, tr_vec3 omega,
                             const char *heading)
{
    const char *units[] = {"$1$", "$\\qi$", "$\\qj$", "$\\qk$"};
    tr_vec3 body = tr_quat_rotate(tr_quat_conjugate(q), omega);
    view *v = plane_view(c, -1.6, 1.6, -0.3, 0.52);
    label(v, xy(-0.74, 0.64), WEST, INK | SMALL, "%s", heading);
    for (int i = 0; i < 4; i++)
        label(v, xy(0.57 * i - 0.24, 0.64), WEST, INK | SMALL, "%s",
              units[i]);
    draw_segment(v, xy(-1.45, 0.53), xy(1.53, 0.53), GUIDE | THIN);
    show_row(v, 0.39, TURNING, "$\\vomega$", 1,
             tr_quat_from_vec3(omega));
    show_row(v, 0.15, TURNING, "$\\omegabody$", 1,
             tr_quat_from_vec3(body));
    show_row(v, -0.12, RESULT, "$\\tfrac12 \\vomega q$", 0,
             tr_quat_derivative_world(q, omega));
    show_row(v, -0.38, RESULT, "$\\tfrac12 q \\omegabody$", 0,
             tr_quat_derivative_body(q, body));
}

void figure(canvas *c)
{
    double time = timeline(c, "time", "seconds", 0, 4, 1, 8);
    double tilt = angle_slider(c, "starting tilt", "starting tilt", 0,
                               PI, PI / 2);
    tr_quat start = tr_quat_from_axis_angle(X_AXIS, tilt);
    tr_vec3 rates = xyz(0, 0, SPEED);
    tr_quat by_world = tr_quat_integrate_world(start, rates, time);
    tr_quat by_body = tr_quat_integrate_body(start, rates, time);
    tr_vec3 carried = tr_quat_rotate(by_body, rates);

    panels(c, 2, 233);
    draw_pose(c, start, by_world, rates, "about the world's $z$");
    draw_pose(c, start, by_body, carried, "about the body's $z$");
    panels(c, 2, 126);
    show_both_frames(c, by_world, rates, "world's $z$");
    show_both_frames(c, by_body, carried, "body's $z$");
}
