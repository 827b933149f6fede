/* A book tossed about its middle axis, and the rates that it feels. */
#include "canvas.h"
#include "support/motions.h"

static tr_quat pose_at(double t)
{
    tr_quat q = tr_quat_identity();
    int steps = (int)ceil(t / 0.01);
    for (int i = 0; i < steps; i++)
        q = tr_tumble_step(tossed_book(), q, t / steps);
    return q;
}

static void draw_pose(canvas *c, double t)
{
    tr_quat q = pose_at(t);
    tr_vec3 h = tr_vec3_normalize(tossed_book().momentum);
    view *v = space_view(c, ORIGIN, 1.05);
    title(v, "%.2f s", t);
    camera(v, -1.35, 0.5);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), 1.3, GIVEN);
    draw_arrow(v, xyz(-0.4, 0, -1.1), along(xyz(-0.4, 0, -1.1), 0.8, h),
               TURNING);
    label_tip(v, "$\\vh$");
    draw_arrow(v, ORIGIN, tr_quat_rotate(q, X_AXIS), RESULT);
}

static void draw_rate(view *v, tr_vec3 axis, style s)
{
    tr_quat q = tr_quat_identity();
    for (int i = 0; i <= 400; i++) {
        tr_vec3 omega = tr_tumble_rate_body(tossed_book(), q);
        trace(v, xy(i * 0.01, tr_vec3_dot(omega, axis)));
        q = tr_tumble_step(tossed_book(), q, 0.01);
    }
    draw_trace(v, s);
}

void figure(canvas *c)
{
    const double times[] = {0, 0.65, 0.85, 1.05, 1.6};
    panels(c, 5, 175);
    for (int i = 0; i < 5; i++)
        draw_pose(c, times[i]);

    panels(c, 1, 210);
    view *v = plot_view(c, linear_axis(0, 4, "seconds"),
                        linear_axis(-12, 12, "radians a second"));
    right_margin(v, 80);
    draw_rate(v, Y_AXIS, PLANE | DASHED);
    label_tip(v, "$\\omega_2$");
    draw_rate(v, Z_AXIS, GIVEN | DOTTED);
    label_line(v, 0.7, NORTH, "$\\omega_3$");
    draw_rate(v, X_AXIS, RESULT);
    label_tip(v, "$\\omega_1$");
}
