/* The logarithm finds a rate, and the exponential map follows it. */
#include "../01-vectors/readings.h"

static const double HEIGHT = 1.3;

static tr_vec3 corner_of(tr_quat q, double x, double y, double z)
{
    return tr_quat_rotate(
        q, tr_vec3_scale(xyz(0.36 * x, 0.5 * y, 0.1 * z), HEIGHT));
}

/* A little larger than the book, so that it shows when that arrives. */
static void draw_cage(view *v, tr_quat q)
{
    const double x[] = {1.1, 1.1, -1.1, -1.1};
    const double y[] = {1.07, -1.07, -1.07, 1.07}, z = 1.35;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < 4; i++)
            trace(v, corner_of(q, x[i], y[i], side * z));
        draw_closed_trace(v, GOAL);
    }
    for (int i = 0; i < 4; i++)
        draw_segment(v, corner_of(q, x[i], y[i], -z),
                     corner_of(q, x[i], y[i], z), GOAL);
}

/* Marks one corner of the book after each step, and returns the last. */
static tr_quat draw_steps(view *v, tr_quat q, tr_vec3 omega,
                          double time, int steps)
{
    double speed = tr_vec3_length(omega);
    if (speed > 0)
        draw_turn(v, ORIGIN, tr_vec3_scale(omega, 1 / speed),
                  corner_of(q, -1, -1, 1), speed * time, RESULT | THIN);
    draw_dot(v, corner_of(q, -1, -1, 1), RESULT | HOLLOW);
    for (int i = 0; i < steps; i++) {
        q = tr_quat_integrate_world(q, omega, time / steps);
        draw_dot(v, corner_of(q, -1, -1, 1), RESULT);
    }
    return q;
}

static void show_quat(view *v, double height, style s, const char *name,
                      tr_quat q)
{
    label(v, xy(0, height), CENTRE, s,
          "%s\n$%.2f %+.2f \\qi$\n${} %+.2f \\qj %+.2f \\qk$", name,
          shown(q.w), shown(q.x), shown(q.y), shown(q.z));
}

void figure(canvas *c)
{
    double time = timeline(c, "time", "seconds", 0, 1, 1, 4);
    int steps = stepper(c, "steps", "steps", 1, 8, 4);
    double yaw = angle_slider(c, "heading of b", "heading of $b$", 0,
                              2 * PI, 5 * PI / 12);
    double tilt =
        angle_slider(c, "tilt of b", "tilt of $b$", 0, PI / 2, PI / 3);
    tr_quat a = tr_quat_from_axis_angle(X_AXIS, PI / 9);
    tr_quat b = tr_quat_mul(tr_quat_from_axis_angle(Z_AXIS, yaw),
                            tr_quat_from_axis_angle(X_AXIS, tilt));
    if (tr_quat_dot(a, b) < 0)
        b = tr_quat_scale(b, -1);
    tr_vec3 omega = tr_spin_between_world(a, b, 1);

    panels(c, 2, 330);
    panel_share(c, 0.64);
    view *v = space_view(c, xyz(0, 0, 0.1), 0.95);
    camera(v, -1, 0.4);
    draw_book(v, ORIGIN, tr_quat_to_mat3(a), HEIGHT, FAINT);
    label(v, corner_of(a, -1, -1, 1), WEST, GUIDE, "$a$");
    draw_cage(v, b);
    label(v, corner_of(b, 1.25, -1.2, 0), CENTRE, GOAL, "$b$");
    tr_quat q = draw_steps(v, a, omega, time, steps);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), HEIGHT, GIVEN);
    /* Shortened unevenly, to show a slow rate and to hold a fast one. */
    double scale = 1.2 / hypot(tr_vec3_length(omega), 0.7);
    draw_arrow(v, ORIGIN, tr_vec3_scale(omega, scale), TURNING | THICK);
    label_tip(v, "$\\vomega$");

    v = readings_view(c);
    show_vector(v, 0.74, TURNING, "$\\vomega = 2 \\log(b a^{-1})$",
                xyz(shown(omega.x), shown(omega.y), shown(omega.z)));
    show_quat(v, 0.1, RESULT, "after the steps", q);
    show_quat(v, -0.6, GOAL, "$b$", b);
}
