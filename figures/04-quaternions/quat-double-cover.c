/* The circle of rotations about z, on which each appears twice. */
#include "canvas.h"

static tr_vec3 on_circle(tr_quat q, double radius)
{
    return xy(radius * q.w, radius * q.z);
}

static void draw_poses(view *v)
{
    for (int quarter = 0; quarter < 8; quarter++) {
        tr_quat q = tr_quat_from_axis_angle(Z_AXIS, quarter * PI / 2);
        tr_vec3 at = on_circle(q, 1.45);
        bool below = q.z < -0.1;
        draw_dot(v, on_circle(q, 1), GUIDE | SMALL);
        draw_book(v, at, tr_quat_to_mat3(q), 0.44, GIVEN);
        label(v, along(at, below ? -0.22 : 0.22, Y_AXIS),
              below ? SOUTH : NORTH, GIVEN | SMALL, "$%d^\\circ$",
              90 * quarter);
    }
}

static void draw_quaternion(canvas *c, tr_quat q, double angle)
{
    view *v = space_view(c, ORIGIN, 1.95);
    fixed_camera(v, -PI / 2, PI / 2);
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE);
    draw_poses(v);
    label(v, xy(1, 0), SOUTH_WEST, INK, "$1$");
    label(v, xy(0, 0.97), SOUTH_EAST, INK, "$\\qk$");
    label(v, xy(-0.97, 0), NORTH_EAST, INK, "$-1$");
    label(v, xy(0, -0.95), NORTH_WEST, INK, "$-\\qk$");
    draw_segment(v, ORIGIN, X_AXIS, GUIDE | THIN);
    draw_turn(v, ORIGIN, Z_AXIS, xy(0.3, 0), angle / 2,
              TURNING | ARROW);
    if (angle > 1)
        label(v, polar(0.54, angle / 2 - fmin(angle / 4, 0.8)), CENTRE,
              TURNING, "$\\theta / 2$");
    draw_arrow(v, ORIGIN, on_circle(q, 1), RESULT | THICK);
    label_line(v, 0.6, ON_LEFT, "$q$");
    draw_arrow(v, ORIGIN, on_circle(q, -1), RESULT | DASHED | THIN);
    label_line(v, 0.6, ON_LEFT, "$-q$");
}

/* The angle is a spiral, so that its second revolution shows. */
static void draw_turned_book(canvas *c, tr_quat q, double angle)
{
    view *v = space_view(c, ORIGIN, 1.15);
    fixed_camera(v, -PI / 2, PI / 2);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), 1.1, GIVEN);
    draw_segment(v, xy(0.7, 0), xy(1.1, 0), GUIDE | THIN);
    for (int i = 0; i <= 120; i++)
        trace(v, polar(0.8 + angle * i / 6000, angle * i / 120));
    draw_trace(v, TURNING | ARROW);
    label(v, xy(0, 1.15), NORTH, TURNING, "$\\theta = %.0f^\\circ$",
          angle * 180 / PI);
    label(v, xy(0, -1.15), SOUTH, RESULT, "$q_w = %.2f$\n$q_z = %.2f$",
          q.w, q.z);
}

void figure(canvas *c)
{
    double angle = timeline(c, "degrees rotated",
                            "$\\theta$ in degrees", 0, 720, 90, 12) *
                   PI / 180;
    tr_quat q = tr_quat_from_axis_angle(Z_AXIS, angle);
    panels(c, 2, 420);
    panel_share(c, 0.66);
    draw_quaternion(c, q, angle);
    draw_turned_book(c, q, angle);
}
