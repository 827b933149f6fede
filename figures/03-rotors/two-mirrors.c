/* A flag reflected in two mirrors. */
#include "../01-vectors/readings.h"

static const double RADIUS = 3;

static void draw_flag(view *v, const tr_vec3 flag[3], style s,
                      const char *name)
{
    draw_polygon(v, flag, 3, s | FILLED | THIN);
    draw_segment(v, ORIGIN, flag[0], s);
    label_tip(v, "%s", name);
}

static void mark_angle(view *v, double from, double by, double radius,
                       bool inside, const char *name)
{
    draw_turn(v, ORIGIN, Z_AXIS, polar(radius, from), by,
              TURNING | THIN | ARROW);
    if (fabs(by) * radius > 0.2 && radius > 0.6)
        label_line(v, 0.5, (by > 0) != inside ? ON_RIGHT : ON_LEFT,
                   "%s", name);
}

/* Returns its unit normal. */
static tr_vec3 draw_mirror(view *v, double angle, int which)
{
    tr_vec3 end = polar(RADIUS, angle);
    tr_vec3 normal = polar(1, angle - PI / 2);
    tr_vec3 foot = tr_vec3_scale(end, -0.75);
    draw_segment(v, tr_vec3_scale(end, -1), end, PLANE | THICK);
    label_tip(v, "mirror %d", which + 1);
    draw_arrow(v, foot, along(foot, 0.8, normal), PLANE);
    label_tip(v, "%s", which == 0 ? "$\\va$" : "$\\vb$");
    return normal;
}

static void show_rotor(canvas *c, tr_rotor r, double apart,
                       double rotated)
{
    view *v = readings_view(c);
    label(v, xy(0, 0.55), CENTRE, INK, "$\\vb \\va$\n$%.2f %+.2f B$",
          r.s, shown(r.xy));
    label(v, ORIGIN, CENTRE, TURNING,
          "$\\cos\\phi - B \\sin\\phi$\n$%.2f %+.2f B$", cos(apart),
          shown(-sin(apart)));
    label(v, xy(0, -0.55), CENTRE, RESULT,
          "$\\phi = %.0f^\\circ$\nrotated by $%.0f^\\circ$",
          apart * 180 / PI, rotated * 180 / PI);
}

void figure(canvas *c)
{
    const char *angles[] = {"$\\alpha$", "$\\beta$"};
    const char *images[] = {"$-\\va \\vv \\va$",
                            "$\\vb \\va \\vv \\va \\vb$"};

    panels(c, 2, 370);
    panel_share(c, 0.72);
    view *v = plane_view(c, -3.9, 3.9, -2.9, 3.3);
    double pole =
        drag_angle(v, "flag", ORIGIN, 2.2, -PI, PI, 0.35, GIVEN);
    double first = drag_angle(v, "first mirror", ORIGIN, 2.9, -PI, PI,
                              0.85, PLANE);
    double apart = angle_slider(c, "angle between the mirrors",
                                "$\\phi$", 0, PI / 2, 70 * PI / 180);
    tr_vec3 flag[] = {polar(2.6, pole), polar(2.3, pole + 0.27),
                      polar(1.9, pole)};
    tr_vec3 start = flag[0], normals[2];

    /* Alpha is measured to the nearer end of the mirror. The arcs close
       up as the flag comes square to it, and reopen on the other side. */
    double alpha = remainder(first - pole, PI);
    double gaps[] = {alpha, apart - alpha};
    double open = fmin((PI / 2 - fabs(alpha)) / 0.4, 1);

    draw_flag(v, flag, GIVEN, "$\\vv$");
    for (int i = 0; i < 2; i++) {
        double mirror = first + i * apart;
        double gap = gaps[i], radius = open * (1.3 - 0.3 * i);
        bool doubles_back = i == 1 && alpha * gap < 0;
        normals[i] = draw_mirror(v, mirror, i);
        for (int k = 0; k < 3; k++)
            flag[k] = tr_vec3_reflect(flag[k], normals[i]);
        mark_angle(v, pole, gap, radius, doubles_back, angles[i]);
        mark_angle(v, pole + gap, gap, radius, doubles_back, angles[i]);
        draw_flag(v, flag, i == 0 ? GUIDE : RESULT, images[i]);
        pole += 2 * gap;
    }
    draw_turn(v, ORIGIN, Z_AXIS, polar(-1, first), apart,
              TURNING | THIN | FILLED);
    if (apart > 0.15)
        label_line(v, 0.5, ON_RIGHT, "$\\phi$");
    show_rotor(c, tr_rotor_from_mirrors(normals[0], normals[1]), apart,
               tr_vec3_angle(start, flag[0]));
}
