/* Following a circle by feed-forward, by feedback and by both. */
#include "planar-rig.h"

enum { LAP = 200 };
static const double radius = 0.4;

static tr_transform on_circle(int tick)
{
    tr_vec3 out = polar(radius, 2 * PI * tick / LAP);
    return (tr_transform){{1, 0, 0, 0}, along(xy(0.62, 1), 1, out)};
}

static void draw_errors(view *v, bool forward, double k_dt, style s)
{
    rig *r = two_link_rig(0, PI / 2);
    for (int tick = 0; tick <= 3 * LAP; tick++) {
        tr_transform now = on_circle(tick);
        trace(v, xy((double)tick / LAP, rig_aim(r, now)));
        rig_follow(r, now, forward ? on_circle(tick + 1) : now, k_dt,
                   0);
        rig_move(r);
    }
    draw_trace(v, s);
}

void figure(canvas *c)
{
    panels(c, 2, 250);
    panel_share(c, 0.28);
    view *v = plane_view(c, -0.2, 1.25, -0.2, 1.5);
    draw_base(v, ORIGIN, GUIDE);
    draw_rig(v, two_link_rig(0, PI / 2), GIVEN);
    for (int tick = 0; tick < LAP - 10; tick++)
        trace(v, on_circle(tick).position);
    draw_trace(v, GOAL | THIN | ARROW);

    panel_share(c, 0.72);
    v = plot_view(c, linear_axis(0, 3, "laps"),
                  log_axis(1e-4, 1, "error"));
    right_margin(v, 110);
    draw_errors(v, true, 0, PLANE | DASHED);
    label_tip(v, "feed-forward");
    draw_errors(v, false, 0.2, TURNING | DOTTED);
    label_line(v, 0.5, NORTH, "feedback");
    draw_errors(v, true, 0.2, RESULT);
    label_tip(v, "both");
}
