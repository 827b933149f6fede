/* A second of a wheel's spin, followed by forward Euler with any step. */
#include "canvas.h"

static const tr_vec3 OMEGA = {0, 0, 10};

/* Draws every step, and returns the last. That one is cut short to end
   on the second. */
static tr_quat draw_updates(view *v, double dt)
{
    tr_quat q = tr_quat_identity();
    trace(v, X_AXIS);
    for (int i = 0; i * dt < 1; i++) {
        q = tr_quat_update_world(q, OMEGA, fmin(dt, 1 - i * dt));
        trace(v, xy(q.w, q.z));
        draw_dot(v, xy(q.w, q.z), RESULT | SMALL);
    }
    draw_trace(v, RESULT);
    return q;
}

static tr_quat draw_quaternions(canvas *c, tr_quat exact, double dt)
{
    view *v = plane_view(c, -2.3, 1.5, -3.15, 1.5);
    title(v, "the quaternion");
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN);
    label(v, X_AXIS, EAST, INK, "$1$");
    label(v, Y_AXIS, SOUTH, INK, "$\\vu$");
    draw_segment(v, ORIGIN, xy(exact.w, exact.z), GIVEN | THIN);
    draw_dot(v, xy(exact.w, exact.z), GIVEN);

    tr_quat raw = draw_updates(v, dt), unit = tr_quat_normalize(raw);
    draw_segment(v, ORIGIN, xy(raw.w, raw.z), RESULT | THIN | DASHED);
    draw_dot(v, xy(unit.w, unit.z), RESULT | HOLLOW);
    label(v, xy(raw.w, raw.z), SOUTH_EAST, RESULT, "norm $%.2f$",
          tr_quat_norm(raw));
    return unit;
}

static void draw_wheel(canvas *c, tr_quat exact, tr_quat unit)
{
    tr_vec3 due = tr_quat_rotate(exact, X_AXIS);
    tr_vec3 late = tr_quat_rotate(unit, X_AXIS);
    view *v = plane_view(c, -1.25, 1.25, -1.6, 1.3);
    title(v, "a spoke of the wheel");
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THICK);
    draw_turn(v, ORIGIN, Z_AXIS, polar(1.15, 0.3), 0.9,
              TURNING | THIN | ARROW);
    draw_arc(v, ORIGIN, late, due, 1, RESULT | FILLED | NO_EDGE);
    draw_segment(v, ORIGIN, due, GIVEN);
    label_key(v, xy(-0.62, 0.55), GIVEN, "exact");
    draw_segment(v, ORIGIN, late, RESULT | DASHED);
    label_key(v, xy(-0.62, 0.3), RESULT | DASHED, "normalised");
    draw_dot(v, ORIGIN, GUIDE);
    label(v, xy(0, -1.1), SOUTH, RESULT, "$%.1f^\\circ$ behind",
          tr_quat_angle_between(exact, unit) * 180 / PI);
}

void figure(canvas *c)
{
    double dt =
        slider(c, "seconds in a step", "$\\Delta t$", 0.02, 0.1, 0.06);
    tr_quat exact =
        tr_quat_integrate_world(tr_quat_identity(), OMEGA, 1);
    panels(c, 2, 310);
    draw_wheel(c, exact, draw_quaternions(c, exact, dt));
}
