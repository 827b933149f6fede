/* The difference quotient closes on the derivative as the step shrinks. */
#include "../01-vectors/readings.h"

static const double SPEED = 2.5, LONGEST_STEP = 0.64, REACH = 1.1;

static tr_quat minus(tr_quat a, tr_quat b)
{
    return tr_quat_add(a, tr_quat_scale(b, -1));
}

static void draw_step(view *v, tr_quat q, tr_quat later, tr_vec3 axis,
                      double angle)
{
    const double height = 1.3;
    tr_vec3 corner =
        tr_quat_rotate(q, tr_vec3_scale(xyz(-0.36, -0.5, 0.1), height));
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), height, FAINT);
    draw_book(v, ORIGIN, tr_quat_to_mat3(later), height, GIVEN);
    draw_turn(v, ORIGIN, axis, corner, angle, TURNING | ARROW);
    draw_dot(v, corner, TURNING | SMALL);
    draw_arrow(v, tr_vec3_scale(axis, -0.9), tr_vec3_scale(axis, REACH),
               TURNING | THICK);
    label(v, tr_vec3_scale(axis, 1.14 * REACH), CENTRE, TURNING,
          "$\\vomega$");
}

/* A steady spin keeps q in the plane of q and u q. */
static tr_vec3 in_plane(tr_quat p, tr_quat q, tr_vec3 axis)
{
    tr_quat ahead = tr_quat_mul(tr_quat_from_vec3(axis), q);
    return xy(tr_quat_dot(p, q), tr_quat_dot(p, ahead));
}

static void draw_slopes(canvas *c, tr_vec3 later, tr_vec3 quotient,
                        tr_vec3 derivative)
{
    view *v = plane_view(c, -0.05, 1.45, -0.12, 1.36);
    tr_vec3 estimate = tr_vec3_add(X_AXIS, quotient);
    tr_vec3 exact = tr_vec3_add(X_AXIS, derivative);
    draw_turn(v, ORIGIN, Z_AXIS, polar(1, -0.1), 1.62, GUIDE | THIN);
    draw_segment(v, ORIGIN, X_AXIS, GUIDE | THIN);
    draw_segment(v, ORIGIN, later, GUIDE | THIN);
    draw_arc(v, ORIGIN, X_AXIS, later, 1, TURNING | FILLED | NO_EDGE);
    label(v, ORIGIN, SOUTH, GUIDE, "$0$");
    draw_segment(v, estimate, exact, INK | DOTTED);
    draw_arrow(v, X_AXIS, exact, GIVEN | THICK);
    label(v, exact, EAST, GIVEN, "$\\tfrac12 \\vomega q$");
    draw_arrow(v, X_AXIS, estimate, RESULT);
    label(v, along(estimate, -0.02, X_AXIS), WEST, RESULT, "quotient");
    draw_dot(v, X_AXIS, INK | HOLLOW);
    label(v, X_AXIS, EAST, INK, "$q(t)$");
    draw_dot(v, later, INK);
    label(v, along(later, 0.05, xy(-1, 1)), WEST, INK,
          "$q(t + \\Delta t)$");
}

static void show_row(view *v, double height, style s, const char *name,
                     tr_quat q)
{
    const double parts[] = {q.w, q.x, q.y, q.z};
    label(v, xy(-0.72, height), WEST, s, "%s", name);
    for (int i = 0; i < 4; i++)
        label(v, xy(0.61 * i - 0.13, height), WEST, s, "$%.3f$",
              fabs(parts[i]) < 0.0005 ? 0 : parts[i]);
}

void figure(canvas *c)
{
    double halvings = timeline(c, "halvings of the step",
                               "halvings of $\\Delta t$", 0, 10, 0, 14);
    double dt = LONGEST_STEP * pow(2, -halvings);
    tr_quat q = tr_quat_from_axis_angle(X_AXIS, 0.55);

    panels(c, 2, 275);
    view *v = space_view(c, xyz(0, 0, 0.2), 1.06);
    camera(v, -0.6, 0.45);
    tr_vec3 axis = tr_vec3_normalize(drag_on_sphere(
        v, "axis", tr_vec3_scale(xyz(2, 1, 8), REACH / sqrt(69)),
        ORIGIN, REACH, TURNING));
    tr_vec3 omega = tr_vec3_scale(axis, SPEED);
    tr_quat later = tr_quat_integrate_world(q, omega, dt);
    tr_quat quotient = tr_quat_scale(minus(later, q), 1 / dt);
    tr_quat derivative = tr_quat_derivative_world(q, omega);
    draw_step(v, q, later, axis, SPEED * dt);
    draw_slopes(c, in_plane(later, q, axis),
                in_plane(quotient, q, axis),
                in_plane(derivative, q, axis));

    panels(c, 2, 64);
    panel_share(c, 0.36);
    v = readings_view(c);
    label(v, xy(0, 0.5), CENTRE, INK, "$\\Delta t = %.4f$", dt);
    label(v, xy(0, -0.5), CENTRE, INK, "gap $%.4f$",
          tr_quat_norm(minus(quotient, derivative)));
    v = plane_view(c, -1.6, 1.8, -0.1, 0.1);
    show_row(v, 0.11, RESULT, "quotient", quotient);
    show_row(v, -0.11, GIVEN, "$\\tfrac12 \\vomega q$", derivative);
}
