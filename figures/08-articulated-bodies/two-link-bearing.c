/* Both poses of two links, and the triangle from which they are found. */
#include "../01-vectors/readings.h"
#include "posed.h"

static void draw_triangle(view *v, const tr_vec3 p[3], bool down)
{
    tr_vec3 foot = tr_vec3_project(p[2], p[1]);
    tr_vec3 triangle[] = {ORIGIN, foot, p[2]};
    label_side outside = down ? ON_RIGHT : ON_LEFT;
    draw_polygon(v, triangle, 3, PLANE | FILLED | NO_EDGE);
    draw_segment(v, ORIGIN, p[2], RESULT | THIN);
    label_line(v, 0.62, down ? ON_LEFT : ON_RIGHT, "$\\norm{\\vp}$");
    draw_segment(v, p[1], foot, PLANE | DASHED);
    tr_vec3 aside = tr_vec3_cross(p[1], xyz(0, 0, down ? 0.05 : -0.05));
    label(v, along(along(aside, 0.5, p[1]), 0.5, foot),
          down ? SOUTH_EAST : NORTH_WEST, PLANE,
          "$l_2 \\cos\\theta_2$");
    draw_segment(v, foot, p[2], PLANE | DASHED);
    label_line(v, 0.5, outside, "$l_2 \\sin\\theta_2$");
    draw_right_angle(v, foot, tr_vec3_scale(foot, -1),
                     tr_vec3_sub(p[2], foot), PLANE | THIN);
}

/* Returns the cosine of the bend, measured from the arm as drawn. */
static double draw_pose(view *v, const tr_real theta[2], bool down)
{
    tr_vec3 p[3];
    flat_points(theta, 2, p);
    tr_vec3 forearm = tr_vec3_sub(p[2], p[1]);
    draw_chain(v, p, 3, GIVEN);
    draw_arc(v, ORIGIN, X_AXIS, p[1], 0.75, TURNING | THIN | FILLED);
    label_line(v, 0.35, OUTSIDE, "$\\theta_1$");
    draw_arc(v, ORIGIN, p[1], p[2], 1.15, TURNING | THIN);
    label_line(v, 0.6, OUTSIDE, "$\\beta$");
    draw_arc(v, p[1], p[1], forearm, 0.25, TURNING | THIN | FILLED);
    label_line(v, 0.5, OUTSIDE, "$\\theta_2$");
    draw_triangle(v, p, down);
    return tr_vec3_dot(tr_vec3_normalize(p[1]),
                       tr_vec3_normalize(forearm));
}

void figure(canvas *c)
{
    static const char *const branches[] = {"elbow down", "elbow up"};
    const double l1 = USUAL_LINKS[0], l2 = USUAL_LINKS[1];
    int chosen = choice(c, "pose", branches, 2, 0);
    panels(c, 2, 270);
    panel_share(c, 0.72);
    view *v = plane_view(c, -0.45, 3.5, -0.3, 2.25);
    tr_vec3 t = drag_in_box(v, "target", xy(2.25, 1.5), xy(1, 0.6),
                            xy(3.1, 1.9), GOAL);
    tr_real theta[2][2];
    int count = usual_poses(t, theta);
    draw_base(v, ORIGIN, GUIDE);
    draw_arrow(v, ORIGIN, xy(3.2, 0), GUIDE | THIN);
    label_tip(v, "$x$");
    draw_target(v, t, GOAL);
    label(v, t, NORTH_EAST, GOAL, "$\\vt$");

    view *numbers = readings_view(c);
    label(numbers, xy(0, 0.72), CENTRE, GOAL,
          "$\\dfrac{\\norm{\\vt}^2 - l_1^2 - l_2^2}{2 l_1 l_2}$");
    label(
        numbers, xy(0, 0.35), CENTRE, GOAL, "$= %.2f$",
        shown((tr_vec3_dot(t, t) - l1 * l1 - l2 * l2) / (2 * l1 * l2)));
    if (count == 0) {
        draw_flat(v, (tr_real[]){atan2(t.y, t.x), 0}, 2, GUIDE);
        label(numbers, xy(0, -0.1), CENTRE, INK, "no pose");
        return;
    }
    const tr_real *pose = theta[chosen % count];
    draw_flat(v, theta[(1 - chosen) % count], 2, GIVEN | FAINT);
    label(numbers, xy(0, -0.1), CENTRE, GIVEN,
          "$\\cos\\theta_2 = %.2f$",
          shown(draw_pose(v, pose, chosen == 0)));
    label(numbers, xy(0, -0.6), CENTRE, TURNING,
          "$\\theta_1 = %.1f^\\circ$\n$\\theta_2 = %.1f^\\circ$",
          pose[0] * 180 / PI, pose[1] * 180 / PI);
}
