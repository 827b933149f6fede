/* The end of a step, with the exact span and with the softened one. The
   curves come from the formulas, and the dots from the planted legs. */
#include "leg.h"

static const double LONGEST = 2, HIP_HEIGHT = 1.74, SOLE = 0.186;

static double softened(double s)
{
    double k = 0.9 * LONGEST, c = (LONGEST - k) / 2;
    return s <= k ? s : k + c * (1 - exp((k - s) / c));
}

static tr_vec3 plotted(double distance, double bend)
{
    return xy(100 * distance / LONGEST, bend * 180 / PI);
}

/* With equal bones the shortest span is zero. */
static void draw_bends(view *plot, bool soft)
{
    for (int i = 0; i <= 120; i++) {
        double distance = LONGEST * (0.85 + i / 500.0);
        double s = soft ? softened(distance) : fmin(distance, LONGEST);
        trace(plot,
              plotted(distance,
                      2 * atan2(sqrt(LONGEST * LONGEST - s * s), s)));
    }
    draw_trace(plot, soft ? RESULT : GIVEN | DASHED);
}

static void label_drop(view *v, tr_vec3 top, tr_vec3 hip,
                       tr_vec3 target)
{
    tr_vec3 corner = xy(top.x, target.y);
    draw_segment(v, top, corner, DASHED | THIN | ON_TOP);
    label_line(v, 0.75, EAST, "$y$");
    draw_segment(v, target, corner, DASHED | THIN | ON_TOP);
    label_line(v, 0.72, NORTH, "$x$");
    draw_segment(v, hip, target, THIN | ON_TOP);
    label_line(v, 0.5, NORTH_WEST, "$s'$");
    draw_segment(v, top, along(top, -0.65, X_AXIS), THIN | ON_TOP);
    draw_segment(v, hip, along(hip, -0.65, X_AXIS), THIN | ON_TOP);
    label(v, xy(top.x - 0.65, hip.y / 2), WEST, 0, "$d$");
}

/* Returns the bend of the back knee. */
static double draw_step(view *v, tr_vec3 top, double behind, bool soft)
{
    style s = soft ? RESULT : GIVEN;
    tr_vec3 target = xy(-behind, -HIP_HEIGHT), back[3], front[3];
    double bend = plant_flat(1, target, 1, soft ? 1 : 0, back);
    plant_flat(1, xy(0.45, -HIP_HEIGHT - back[0].y), 1, 0, front);
    for (int i = 0; i < 3; i++)
        front[i] = tr_vec3_add(front[i], tr_vec3_add(top, back[0]));
    for (int i = 0; i < 3; i++)
        back[i] = tr_vec3_add(back[i], top);
    target = tr_vec3_add(target, top);

    const side_leg legs[] = {leg_through(back), leg_through(front)};
    draw_side_person(v, legs, LEG_OWNER_HEIGHT, s, GUIDE);
    draw_target(v, target, GOAL | SMALL);
    label(v, xy(top.x - 0.2, -HIP_HEIGHT - SOLE), SOUTH, s,
          "$\\delta = %.0f^\\circ$", bend * 180 / PI);
    if (soft && behind > 0.5)
        label_drop(v, top, back[0], target);
    return bend;
}

void figure(canvas *c)
{
    double behind = timeline(c, "foot", "$x$", 0, 1.25, 1.2, 4);
    panels(c, 2, 330);
    panel_share(c, 0.58);
    view *v = plane_view(c, -1.45, 3.7, -2.35, 2.05);
    draw_segment(v, xy(-1.4, -HIP_HEIGHT - SOLE),
                 xy(3.5, -HIP_HEIGHT - SOLE), GUIDE);
    panel_share(c, 0.42);
    plot_axis distance =
        linear_axis(85, 109, "distance, percent of $L$");
    distance.step = 5;
    view *plot = plot_view(c, distance,
                           linear_axis(0, 70, "$\\delta$, degrees"));
    for (int soft = 0; soft < 2; soft++) {
        double bend = draw_step(v, xy(2.5 * soft, 0), behind, soft);
        draw_bends(plot, soft);
        draw_dot(plot, plotted(hypot(behind, HIP_HEIGHT), bend),
                 (soft ? RESULT : GIVEN | SQUARE) | THICK);
    }
    label(plot, xy(98.5, 12), WEST, GIVEN, "exact");
    label(plot, xy(103, 42), NORTH, RESULT, "softened");
}
