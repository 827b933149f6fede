/* A rotation as a twist about a rod, and then a swing of the rod. */
#include "solids.h"

static void draw_flag(view *v, tr_quat pose, style s)
{
    draw_rod(v, ORIGIN, tr_quat_rotate(pose, Z_AXIS), 0.035, s);
    draw_box(v, tr_quat_rotate(pose, xyz(0, -0.26, 0.72)),
             tr_quat_to_mat3(pose), xyz(0.04, 0.45, 0.3), s);
}

static view *stage(canvas *c, const char *caption)
{
    view *v = space_view(c, ORIGIN, 1.04);
    title(v, "%s", caption);
    draw_sphere(v, ORIGIN, 1, SKY);
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN | FAINT);
    draw_ball(v, ORIGIN, 0.08, GUIDE);
    return v;
}

static tr_quat chosen_rotation(canvas *c)
{
    const double degree = PI / 180, most = 170 * degree;
    double twist = angle_slider(c, "twist", "twist $\\phi$", -most,
                                most, 150 * degree);
    double swing =
        angle_slider(c, "swing", "swing", 0, most, 60 * degree);
    double towards = angle_slider(c, "direction of the swing",
                                  "direction", 0, 2 * PI, 90 * degree);
    return tr_quat_mul(
        tr_quat_from_axis_angle(polar(1, towards + PI / 2), swing),
        tr_quat_from_axis_angle(Z_AXIS, twist));
}

void figure(canvas *c)
{
    tr_quat q = chosen_rotation(c);
    tr_swing_twist parts = tr_quat_swing_twist(q, Z_AXIS);

    panels(c, 2, 300);
    view *v = stage(c, "twist about $\\vu$: $r$");
    draw_flag(v, tr_quat_identity(), GUIDE | FAINT);
    draw_flag(v, parts.twist, GIVEN);
    draw_turn(v, ORIGIN, Z_AXIS, xyz(0, -0.35, 0.35), parts.twist_angle,
              TURNING | THIN | ARROW);
    label(v, xyz(0, -0.35, 0.35), WEST, TURNING, "$\\phi$");

    v = stage(c, "then swing: $p r$");
    draw_flag(v, parts.twist, GUIDE | FAINT);
    draw_flag(v, q, RESULT);
    draw_turn(v, ORIGIN, tr_quat_axis(parts.swing), Z_AXIS,
              tr_quat_angle(parts.swing), TURNING | THIN | ARROW);
}
