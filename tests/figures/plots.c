/* Axes, ticks and contours. */
#include "picture.h"

#include <string.h>

PICTURE_SUITE(plots);

static const char *ticks_of(plot_axis x)
{
    static const char *const unnamed[] = {""};
    plot_view(page, x, named_axis(unnamed, 1, NULL));
    return finish();
}

Test(plots, linear_ticks_are_round_and_reach_the_ends)
{
    const char *svg = ticks_of(linear_axis(-0.3, 0.6, NULL));
    cr_assert_eq(occurrences(svg, ">$"), 10);
    assert_drawn(svg, ">$-0.3$<");
    assert_drawn(svg, ">$0$<");
    assert_drawn(svg, ">$0.6$<");
}

Test(plots, a_chosen_step_keeps_its_digits)
{
    plot_axis x = linear_axis(0, 1, NULL);
    x.step = 0.25;
    assert_drawn(ticks_of(x), ">$0.75$<");
}

Test(plots, log_ticks_are_powers_of_ten)
{
    const char *svg = ticks_of(log_axis(1e-16, 1, NULL));
    cr_assert_eq(occurrences(svg, ">$"), 9);
    assert_drawn(svg, ">$10^{-16}$<");
    assert_drawn(svg, ">$1$<");
}

Test(plots, angle_ticks_are_in_lowest_terms)
{
    const char *svg = ticks_of(angle_axis(-PI, PI, NULL));
    assert_drawn(svg, ">$-\\pi$<");
    assert_drawn(svg, ">$\\pi/2$<");
    assert_drawn(svg, ">$3\\pi/4$<");
}

static const char *data_of(const char *svg, const char *opening)
{
    assert_drawn(svg, opening);
    return strchr(strstr(svg, opening), 'M');
}

Test(plots, a_power_law_is_straight_on_log_axes)
{
    view *v =
        plot_view(page, log_axis(1, 100, NULL), log_axis(1, 1e4, NULL));
    tr_vec3 p[] = {xy(1, 1), xy(10, 100), xy(100, 1e4)};
    draw_polyline(v, p, 3, RED);
    const char *cursor = data_of(finish(), "f-red");
    for (int i = 0; i < 3; i++)
        cr_assert(next_point(&cursor, &p[i]));
    cr_assert_lt(tr_vec3_distance(tr_vec3_sub(p[1], p[0]),
                                  tr_vec3_sub(p[2], p[1])),
                 0.03);
    cr_assert(p[2].x > p[0].x && p[2].y < p[0].y);
}

Test(plots, an_error_of_zero_falls_off_a_log_axis)
{
    view *v = plot_view(page, linear_axis(0, 2, NULL),
                        log_axis(1e-9, 1, NULL));
    draw_segment(v, xy(1, 0.1), xy(2, 0), RED);
    draw_dot(v, xy(2, 0), RED);
    cr_assert_eq(occurrences(finish(), "f-red"), 1);
}

Test(plots, a_curve_is_broken_where_its_angle_wraps)
{
    view *v = plot_view(page, linear_axis(0, 12, NULL),
                        angle_axis(-PI, PI, NULL));
    for (int i = 0; i <= 100; i++)
        trace(v, xy(0.12 * i, remainder(0.12 * i, 2 * PI)));
    draw_trace(v, RED);
    draw_segment(v, xy(1, -PI), xy(1, PI), BLUE);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "f-red"), 3);
    assert_drawn(svg, "f-blue");
}

static double radius(double x, double y, const void *context)
{
    (void)context;
    return hypot(x, y);
}

Test(plots, a_contour_is_one_closed_line_at_its_level)
{
    draw_contour(hundredfold_plane(), radius, NULL, 1.5, RED);
    const char *svg = finish(), *cursor = data_of(svg, "f-red");
    cr_assert_eq(occurrences(svg, "<path"), 1);
    tr_vec3 first, p = ORIGIN;
    double worst = 0;
    cr_assert(next_point(&cursor, &first));
    while (next_point(&cursor, &p))
        worst = fmax(worst, fabs(hypot(p.x - 320, p.y - 206) - 150));
    cr_assert_lt(worst, 0.05);
    cr_assert_eq(tr_vec3_distance(p, first), 0);
}

Test(plots, a_contour_stops_at_the_edge_but_its_region_is_whole)
{
    view *v = hundredfold_plane();
    draw_contour(v, radius, NULL, 2.5, RED);
    shade_below(v, radius, NULL, 2.5, BLUE);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "f-red"), 2);
    cr_assert_eq(occurrences(svg, "M"), 3);
}
