/* The circle of possible elbows, and the one that a pole picks. */
#include "../01-vectors/readings.h"
#include "poses.h"
#include "solids.h"

static const double UPPER = 1.6, FOREARM = 1.3;

static void draw_limb(view *v, const pose *a, tr_vec3 side)
{
    draw_polygon(v, a->p, 3, PLANE | FILLED | NO_EDGE);
    draw_rod(v, a->p[0], a->p[1], 0.075, RESULT);
    draw_rod(v, a->p[1], a->p[2], 0.06, RESULT);
    draw_ball(v, a->p[0], 0.11, GUIDE);
    draw_ball(v, a->p[1], 0.1, RESULT);
    for (int i = 0; i < 2; i++) {
        tr_vec3 bone = tr_vec3_sub(a->p[i + 1], a->p[i]);
        tr_vec3 out = tr_vec3_cross(bone, tr_vec3_cross(side, Y_AXIS));
        label(v, along(along(a->p[i], 0.55, bone), 0.2 / a->d[i], out),
              CENTRE, RESULT, i ? "$b$" : "$a$");
    }
    label(v, xyz(0, 0, -0.12), SOUTH, 0, "$\\vp_0$");
    label(v, along(along(a->p[1], 0.2, side), -0.13, Y_AXIS), CENTRE,
          RESULT, "$\\vp_1$");
}

static void show_cosines(view *v, double s, tr_vec3 elbow)
{
    const double a = UPPER, b = FOREARM;
    label(v, xy(0, 0.65), CENTRE, INK,
          "$a = %.2f$\n$b = %.2f$\n$s = %.2f$", a, b, s);
    label(v, xy(0, 0), CENTRE, INK,
          "$\\dfrac{a^2 + s^2 - b^2}{2 a s}$");
    label(v, xy(0, -0.23), CENTRE, INK, "$= %.3f$",
          (a * a + s * s - b * b) / (2 * a * s));
    label(v, xy(0, -0.62), CENTRE, TURNING,
          "measured:\n$\\cos\\alpha = %.3f$",
          cos(tr_vec3_angle(Y_AXIS, elbow)));
}

void figure(canvas *c)
{
    panels(c, 2, 370);
    panel_share(c, 0.75);
    view *v = space_view(c, xyz(0, 1.35, 0.2), 1.22);
    camera(v, 0.5, 0.15);
    tr_vec3 target = drag_in_box(v, "target", xyz(0, 2.35, 0),
                                 xyz(0, 1.2, 0), xyz(0, 3.05, 0), GOAL);
    tr_vec3 pole =
        drag_in_ring(v, "pole", xyz(0.1, 1.7, 1.25), xyz(0, 1.7, 0),
                     Y_AXIS, 0.5, 1.3, PLANE);
    tr_vec3 side = tr_vec3_normalize(tr_vec3_reject(pole, Y_AXIS));
    pose a = {2,
              {ORIGIN, xy(UPPER, 0), xy(UPPER + FOREARM, 0)},
              {UPPER, FOREARM}};
    tr_two_bone_solve(chain_of(&a), target, pole, 0);
    tr_vec3 centre = tr_vec3_project(a.p[1], Y_AXIS);

    draw_circle(v, centre, Y_AXIS, tr_vec3_distance(centre, a.p[1]),
                TURNING | DASHED);
    draw_segment(v, ORIGIN, target, GUIDE | THIN);
    label_line(v, 0.85, SOUTH, "$s$");
    draw_segment(v, pole, a.p[1], PLANE | DOTTED | THIN);
    draw_arrow(v, ORIGIN, xyz(0, 0.75, 0), THIN);
    label_line(v, 0.8, SOUTH, "$\\vu$");
    draw_arrow(v, ORIGIN, along(ORIGIN, 0.75, side), THIN);
    label_tip(v, "$\\vv$");
    if (tr_vec3_angle(Y_AXIS, a.p[1]) > 0.35) {
        draw_arc(v, ORIGIN, Y_AXIS, a.p[1], 0.5, TURNING | THIN);
        label_line(v, 0.4, OUTSIDE, "$\\alpha$");
    }
    draw_limb(v, &a, side);
    draw_target(v, target, GOAL);
    label(v, along(target, 0.13, Y_AXIS), EAST, GOAL, "$\\vt$");
    draw_dot(v, pole, PLANE | DIAMOND);
    label(v, along(pole, 0.08, Y_AXIS), EAST, PLANE, "pole");

    panel_share(c, 0.25);
    show_cosines(readings_view(c), target.y, a.p[1]);
}
