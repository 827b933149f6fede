/* A vector split into projection and rejection. */
#include "readings.h"

static tr_vec3 drag_tip(view *v, const char *name, tr_vec3 usual)
{
    return drag_in_ring(v, name, usual, ORIGIN, Z_AXIS, 1, 4.2, GIVEN);
}

/* A part that has almost gone is too short for its name. */
static void draw_part(view *v, tr_vec3 from, tr_vec3 to,
                      label_side side, const char *name)
{
    draw_arrow(v, from, to, RESULT | CLIPPED);
    if (tr_vec3_distance(from, to) > 0.4)
        label_line(v, 0.55, side, "%s", name);
}

static void show_products(canvas *c, tr_vec3 line, tr_vec3 whole)
{
    double dot = tr_vec3_dot(line, whole);
    double angle = atan2(whole.y, whole.x) - atan2(line.y, line.x);
    panels(c, 3, 34);
    label(readings_view(c), ORIGIN, CENTRE, INK,
          "$\\vu \\cdot \\vv = %.2f$", dot);
    label(readings_view(c), ORIGIN, CENTRE, INK,
          "$\\norm{\\vu} \\norm{\\vv} \\cos\\theta = %.2f$",
          tr_vec3_length(line) * tr_vec3_length(whole) * cos(angle));
    label(readings_view(c), ORIGIN, CENTRE, RESULT,
          "$\\vv_\\parallel = %.2f \\vu$",
          dot / tr_vec3_dot(line, line));
}

void figure(canvas *c)
{
    panels(c, 1, 250);
    view *v = plane_view(c, -3.6, 5, -1, 2.6);
    tr_vec3 line = drag_tip(v, "tip of u", polar(4, 0.16));
    tr_vec3 whole = drag_tip(v, "tip of v", polar(3, 0.86));
    tr_vec3 projection = tr_vec3_project(whole, line);
    tr_vec3 rejection = tr_vec3_reject(whole, line);
    bool left = tr_vec3_cross(projection, whole).z >= 0;

    draw_segment(v, tr_vec3_scale(line, -6), tr_vec3_scale(line, 6),
                 GUIDE | THIN | DOTTED | CLIPPED);
    draw_arrow(v, ORIGIN, line, GIVEN | THIN);
    label_line(v, 0.9, left ? ON_RIGHT : ON_LEFT, "$\\vu$");
    draw_arrow(v, ORIGIN, whole, GIVEN);
    label_line(v, 0.7, left ? ON_LEFT : ON_RIGHT, "$\\vv$");
    draw_arc(v, ORIGIN, line, whole, 0.6, TURNING | THIN | FILLED);
    if (tr_vec3_angle(line, whole) > 0.3)
        label_line(v, 0.5, OUTSIDE, "$\\theta$");

    if (tr_vec3_length(rejection) > 0.2)
        draw_right_angle(v, projection, line, rejection, GUIDE | THIN);
    label_side outside = left ? ON_RIGHT : ON_LEFT;
    draw_part(v, ORIGIN, projection, outside, "$\\vv_\\parallel$");
    draw_part(v, projection, whole, outside, "$\\vv_\\perp$");
    show_products(c, line, whole);
}
