/* Two rotations of a book, and the single one that they come to. */
#include "canvas.h"

static const tr_vec3 pointer = {0, 0, 1};

static tr_rotor about(tr_vec3 axis, double angle)
{
    return tr_rotor_from_plane_angle(tr_bivector_from_normal(axis),
                                     angle);
}

/* The matrix of m and then r. */
static tr_mat3 rotated(tr_rotor r, tr_mat3 m)
{
    return tr_mat3_from_columns(
        tr_rotor_rotate(r, tr_mat3_column(m, 0)),
        tr_rotor_rotate(r, tr_mat3_column(m, 1)),
        tr_rotor_rotate(r, tr_mat3_column(m, 2)));
}

static view *draw_pose(canvas *c, tr_mat3 pose, const char *caption)
{
    view *v = space_view(c, xyz(0, 0.1, 0.3), 0.98);
    title(v, "%s", caption);
    camera(v, 0.35, 0.35);
    draw_axes(v, 1.2);
    draw_book(v, ORIGIN, pose, 0.85, GIVEN);
    draw_dot(v, pointer, GIVEN);
    draw_arrow(v, ORIGIN, tr_mat3_apply(pose, pointer), RESULT | THICK);
    return v;
}

void figure(canvas *c)
{
    double first = angle_slider(c, "first angle", "$R$, about $\\ex$",
                                0, PI, PI / 2);
    double second = angle_slider(c, "second angle", "$S$, about $\\ez$",
                                 0, PI, PI / 2);
    tr_rotor r = about(X_AXIS, first), s = about(Z_AXIS, second);
    tr_rotor both = tr_rotor_mul(s, r);
    tr_vec3 axis = xyz(-both.yz, -both.zx, -both.xy);
    double angle = 2 * atan2(tr_vec3_length(axis), both.s);
    tr_mat3 flat = tr_mat3_identity();

    panels(c, 2, 300);
    view *v =
        draw_pose(c, rotated(s, rotated(r, flat)), "$R$, then $S$");
    draw_turn(v, ORIGIN, X_AXIS, pointer, first, TURNING | ARROW);
    label_line(v, 0.5, OUTSIDE, "$R$");
    draw_turn(v, ORIGIN, Z_AXIS, tr_rotor_rotate(r, pointer), second,
              TURNING | ARROW);
    label_line(v, 0.45, SOUTH, "$S$");

    v = draw_pose(c, rotated(both, flat), "$S R$");
    draw_arrow(v, ORIGIN, tr_vec3_scale(axis, 1.6), TURNING | THICK);
    label_tip(v, "axis");
    if (angle > 1e-9) {
        draw_turn(v, ORIGIN, axis, pointer, angle, TURNING | ARROW);
        label_line(v, 0.45, WEST, "$%.0f^\\circ$", angle * 180 / PI);
    }
}
