/* Rodrigues' formula: up the axis, then round a circle. */
#include "canvas.h"

static const tr_vec3 before = {1.4, 0, 2.1};

static void draw_radii(view *v, tr_vec3 centre, double angle)
{
    tr_vec3 radius = tr_vec3_reject(before, Z_AXIS);
    draw_disc(v, centre, Z_AXIS, tr_vec3_length(radius), PLANE | FAINT);
    draw_turn(v, ORIGIN, Z_AXIS, tr_vec3_add(centre, radius), angle,
              TURNING | ARROW);
    if (angle > 0.3)
        label_line(v, fmin(0.5, 0.5 / angle), OUTSIDE, "$\\theta$");
    draw_arrow(v, centre, tr_vec3_add(centre, radius), PLANE);
    label_tip(v, "$\\vv_\\perp$");
    tr_vec3 ahead = tr_vec3_cross(Z_AXIS, before);
    draw_arrow(v, centre, tr_vec3_add(centre, ahead), PLANE);
    label_tip(v, "$\\vu \\times \\vv$");
}

/* The formula's last two terms. */
static tr_vec3 cosine_step(double angle)
{
    return tr_vec3_scale(tr_vec3_reject(before, Z_AXIS), cos(angle));
}

static tr_vec3 sine_step(double angle)
{
    return tr_vec3_scale(tr_vec3_cross(Z_AXIS, before), sin(angle));
}

static void draw_in_space(canvas *c, double angle, tr_vec3 after)
{
    view *v = space_view(c, xyz(0, 0, 1.5), 1.55);
    camera(v, -1.1, 0.5);
    tr_vec3 centre = tr_vec3_project(before, Z_AXIS);
    tr_vec3 corner = tr_vec3_add(centre, cosine_step(angle));
    draw_arrow(v, ORIGIN, centre, PLANE);
    label_line(v, 0.82, EAST, "$\\vv_\\parallel$");
    draw_arrow(v, ORIGIN, Z_AXIS, TURNING | THICK);
    label_line(v, 0.66, EAST, "$\\vu$");
    draw_radii(v, centre, angle);
    draw_arrow(v, centre, corner, RESULT | THIN);
    draw_arrow(v, corner, tr_vec3_add(corner, sine_step(angle)),
               RESULT | THIN);

    draw_arrow(v, ORIGIN, before, GIVEN | THICK);
    label_line(v, 0.55, ON_RIGHT, "$\\vv$");
    draw_arrow(v, ORIGIN, after, RESULT | THICK);
    label_line(v, 0.55, ON_LEFT, "$\\vp$");
}

static void draw_from_above(canvas *c, double angle, tr_vec3 after)
{
    view *v = plane_view(c, -1.6, 2, -1.6, 1.9);
    title(v, "from the tip of $\\vu$");
    draw_radii(v, ORIGIN, angle);

    tr_vec3 corner = cosine_step(angle);
    tr_vec3 rim = tr_vec3_add(corner, sine_step(angle));
    draw_dot(v, xy(after.x, after.y), RESULT);
    draw_arrow(v, ORIGIN, corner, RESULT);
    if (fabs(rim.x) > 0.3)
        label_line(v, 0.5, rim.y < 0 ? NORTH : SOUTH, "$\\cos\\theta$");
    draw_arrow(v, corner, rim, RESULT);
    if (fabs(rim.y) > 0.3)
        label_line(v, 0.4, rim.x < 0 ? EAST : WEST, "$\\sin\\theta$");
}

void figure(canvas *c)
{
    double angle =
        angle_slider(c, "angle", "$\\theta$", 0, 2 * PI, PI * 7 / 9);
    tr_vec3 after = tr_vec3_turn(before, Z_AXIS, angle);
    panels(c, 2, 330);
    panel_share(c, 0.56);
    draw_in_space(c, angle, after);
    draw_from_above(c, angle, after);
}
