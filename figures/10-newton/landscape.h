/* The two-link arm's cost as a map over its angles. */
#ifndef LANDSCAPE_H
#define LANDSCAPE_H

#include "../09-jacobians/planar-rig.h"
#include "support/ik-trials.h"

static inline tr_vec3 place_of(const rig *r)
{
    return xy(r->theta[0], r->theta[1]);
}

static inline view *whole_map(canvas *c)
{
    return plot_view(c, angle_axis(-PI, PI, "shoulder $\\theta_1$"),
                     angle_axis(-PI, PI, "elbow $\\theta_2$"));
}

static inline view *part_of_map(canvas *c, double left, double right,
                                double bottom, double top)
{
    return plot_view(c,
                     linear_axis(left, right, "shoulder $\\theta_1$"),
                     linear_axis(bottom, top, "elbow $\\theta_2$"));
}

static inline double safe_acos(double x)
{
    return acos(fmin(fmax(x, -1), 1));
}

/* Traces the poses that miss by so much, with the elbow bent one way
   (1 or -1) and the tip on one side of the target, and the shoulder
   wound on by whole turns. The elbow fixes the tip's distance from the
   root, and the law of cosines then gives its bearing. That is quick
   enough to follow a drag, as draw_contour is not. Returns whether
   there are any such poses. */
static inline bool trace_miss(view *v, tr_vec3 target, double miss,
                              int bend, int side, int turns)
{
    enum { PIECES = 22 };
    double d = tr_vec3_length(target);
    double least = 2 * safe_acos((d + miss) / 2);
    double most = 2 * safe_acos(fmax(fabs(d - miss), 1e-4) / 2);
    double ahead = atan2(target.y, target.x) + 2 * PI * turns;
    if (most <= least)
        return false;
    for (int i = 0; i <= PIECES; i++) {
        /* Closer together at the ends, where the contour turns back. */
        double share = (1 - side * cos(i * PI / PIECES)) / 2;
        double elbow = least + share * (most - least);
        double r = 2 * cos(elbow / 2);
        double aside =
            safe_acos((d * d + r * r - miss * miss) / (2 * d * r));
        trace(v, xy(ahead + side * aside - bend * elbow / 2,
                    bend * elbow));
    }
    return true;
}

static inline void draw_miss(view *v, tr_vec3 target, double miss,
                             style s)
{
    for (int turns = -1; turns <= 1; turns++)
        for (int part = 0; part < 4; part++)
            if (trace_miss(v, target, miss, part / 2 ? 1 : -1,
                           part % 2 ? 1 : -1, turns))
                draw_trace(v, s);
}

/* Contours of E, at equal steps of the error's length. */
static inline void draw_contours(view *v, tr_vec3 target, double step,
                                 int count, style s)
{
    for (int i = 1; i <= count; i++)
        draw_miss(v, target, i * step, s | THIN);
}

/* The contour, through a pose, of the quadratic model that has the
   gradient g there and the 2 by 2 Hessian H. In the direction u it lies
   -2 g.u / u.Hu away, so a hyperbola breaks where u.Hu changes sign. */
static inline void draw_model(view *v, tr_vec3 pose, tr_vec3 g,
                              const tr_real H[4], style s)
{
    enum { PIECES = 240 };
    double last = 0;
    for (int i = 0; i <= PIECES; i++) {
        tr_vec3 u = polar(1, atan2(g.y, g.x) + PI * i / PIECES);
        double curve = H[0] * u.x * u.x + (H[1] + H[2]) * u.x * u.y +
                       H[3] * u.y * u.y;
        if (curve * last < 0)
            draw_trace(v, s);
        if (fabs(curve) > 1e-6) {
            trace(v, along(pose, -2 * tr_vec3_dot(g, u) / curve, u));
            last = curve;
        }
    }
    draw_trace(v, s);
}

static inline tr_vec3 gradient_of(const rig *r)
{
    tr_real downhill[2];
    tr_matrix_apply_transpose(r->J, r->e, downhill);
    return xy(-downhill[0], -downhill[1]);
}

static inline tr_vec3 step_of(const rig *r)
{
    return xy(r->step[0], r->step[1]);
}

/* This spoils the rig. */
static inline double cost_at(tr_vec3 pose, tr_vec3 target)
{
    double error = aim_at(two_link_rig(pose.x, pose.y), target);
    return error * error / 2;
}

#endif
