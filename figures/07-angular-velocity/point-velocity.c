/* The velocities of the points on a spoke of a wheel. */
#include "solids.h"

enum { SPOKES = 6, ARROWS = 3 };

static const double RADIUS = 0.95;

static void draw_wheel(view *v, tr_vec3 hub, tr_vec3 spoke)
{
    draw_ring(v, hub, Z_AXIS, RADIUS, 0.03, GUIDE);
    for (int i = 0; i < SPOKES; i++) {
        tr_vec3 out = tr_vec3_turn(spoke, Z_AXIS, 2 * PI * i / SPOKES);
        draw_rod(v, hub, along(hub, RADIUS - 0.03, out), 0.014, GUIDE);
    }
}

static void draw_velocity(view *v, tr_vec3 omega, tr_vec3 p, style s)
{
    draw_arrow(v, p, tr_vec3_add(p, tr_vec3_cross(omega, p)),
               s | ON_TOP);
}

void figure(canvas *c)
{
    double speed = slider(c, "radians a second", "$s$", 0, 1.2, 1.15);
    tr_vec3 omega = xyz(0, 0, speed), hub = xyz(0, 0, 0.65);

    panels(c, 1, 240);
    view *v = space_view(c, xyz(0, 0, 0.6), 0.72);
    camera(v, 0.9, 0.4);
    tr_vec3 p =
        drag_in_ring(v, "point", tr_vec3_add(hub, polar(RADIUS, 1.5)),
                     hub, Z_AXIS, 0.2, RADIUS, GIVEN);
    tr_vec3 out = tr_vec3_sub(p, hub);
    draw_wheel(v, hub, tr_vec3_normalize(out));
    draw_segment(v, ORIGIN, xyz(0, 0, 1.1), GUIDE | THIN | DASHED);
    draw_arrow(v, ORIGIN, omega, TURNING | THICK);
    label_tip(v, "$\\vomega$");
    draw_arrow(v, ORIGIN, p, GIVEN | ON_TOP);
    label_line(v, 0.35, ON_RIGHT, "$\\vp$");
    for (int i = 1; i < ARROWS; i++)
        draw_velocity(v, omega, along(hub, (double)i / ARROWS, out),
                      RESULT | THIN);
    draw_velocity(v, omega, p, RESULT);
    label_tip(v, "$\\vomega \\times \\vp$");
    draw_dot(v, p, GIVEN | ON_TOP);
}
