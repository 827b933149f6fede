/* How far finite differences are from the exact Jacobian. */
#include "planar-rig.h"

static tr_vec3 nudged(rig *r, int j, double h)
{
    double kept = r->theta[j];
    r->theta[j] += h;
    tr_transform tip =
        tr_body_tip(&r->chain, r->theta, r->chain.joint_count - 1);
    r->theta[j] = kept;
    return tip.position;
}

static double worst_gap(rig *r, double ahead, double behind)
{
    double worst = 0;
    for (int j = 0; j < 6; j++) {
        tr_vec3 change =
            tr_vec3_sub(nudged(r, j, ahead), nudged(r, j, -behind));
        tr_vec3 column =
            xyz(r->J.at[j], r->J.at[6 + j], r->J.at[12 + j]);
        tr_vec3 gap = along(column, -1 / (ahead + behind), change);
        worst = fmax(worst, tr_vec3_length(gap));
    }
    return worst;
}

static void draw_gaps(view *v, rig *r, bool both_ways, style s)
{
    for (int tenths = -150; tenths <= 0; tenths++) {
        double h = pow(10, tenths / 10.0);
        trace(v, xy(h, worst_gap(r, h, both_ways ? h : 0)));
    }
    draw_trace(v, s);
}

void figure(canvas *c)
{
    static arm_parts parts;
    static rig r;
    rig_start(&r, arm_ur5(&parts), 3,
              (tr_real[]){0.3, -1, 1.4, -0.6, 0.9, 0.2});

    panels(c, 1, 260);
    view *v = plot_view(c, log_axis(1e-15, 1, "nudge $h$ in radians"),
                        log_axis(1e-12, 1, "gap in metres per radian"));
    draw_gaps(v, &r, false, RESULT | DASHED);
    label(v, xy(1e-4, 1e-4), NORTH_WEST, RESULT, "one-sided");
    draw_gaps(v, &r, true, GIVEN);
    label(v, xy(1e-3, 1e-7), SOUTH_EAST, GIVEN, "central");
}
