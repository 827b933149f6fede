/* Panels, flat shapes and labels. */
#include "picture.h"

#include <string.h>

PICTURE_SUITE(plane);

Test(plane, scales_are_equal_and_y_is_up)
{
    draw_segment(hundredfold_plane(), xy(1, 0), xy(0, 1), BLUE);
    assert_drawn(finish(), "class=\"f-blue\" d=\"M420 206L320 106\"");
}

Test(plane, panels_fill_rows_and_take_their_shares)
{
    panels(page, 2, 100);
    panel_share(page, 0.25);
    for (int i = 0; i < 3; i++)
        draw_dot(plane_view(page, -1, 1, -1, 1), ORIGIN, INK);
    const char *svg = finish();
    assert_drawn(svg, "viewBox=\"0 0 640 200\"");
    assert_drawn(svg, "cx=\"80\" cy=\"50\"");
    assert_drawn(svg, "cx=\"400\" cy=\"50\"");
    assert_drawn(svg, "cx=\"160\" cy=\"150\"");
}

Test(plane, an_arrow_ends_at_its_tip_and_its_shaft_before)
{
    draw_arrow(hundredfold_plane(), ORIGIN, xy(1, 0), INK);
    const char *svg = finish();
    assert_drawn(svg, "d=\"M420 206L407.7 ");
    assert_drawn(svg, "d=\"M320 206L410.65 206\"");
}

Test(plane, degenerate_shapes_are_drawn_without_nan)
{
    view *v = hundredfold_plane();
    tr_vec3 coincident[] = {ORIGIN, ORIGIN};
    draw_arrow(v, ORIGIN, ORIGIN, BACK_ARROW);
    label_tip(v, "zero");
    draw_arc(v, ORIGIN, X_AXIS, X_AXIS, 1, ARROW | FILLED);
    draw_parallelogram(v, ORIGIN, X_AXIS, X_AXIS, ARROW);
    draw_ellipse(v, ORIGIN, X_AXIS, ORIGIN, FILLED | ARROW);
    draw_chain(v, coincident, 2, INK);
    draw_box(v, ORIGIN, tr_mat3_identity(), xyz(1, 1, 0), INK);
    draw_polygon(v, NULL, 0, FILLED);
    cr_assert_null(strstr(finish(), "nan"));
}

Test(plane, a_half_turn_goes_anticlockwise_in_the_page)
{
    view *v = hundredfold_plane();
    draw_arc(v, ORIGIN, X_AXIS, xy(-1, 0), 1, INK);
    label_line(v, 0.5, OUTSIDE, "top");
    const char *svg = finish();
    assert_drawn(svg, "x=\"320\" y=\"106");
    assert_drawn(svg, "data-dx=\"0\" data-dy=\"-1\"");
}

Test(plane, circulation_runs_from_a_towards_b)
{
    view *v = hundredfold_plane();
    draw_parallelogram(v, ORIGIN, Y_AXIS, X_AXIS, ARROW);
    label_tip(v, "at the foot of a clockwise circle");
    assert_drawn(finish(), "data-dx=\"-1\"");
}

Test(plane, a_clipped_line_breaks_where_it_leaves)
{
    tr_vec3 peak[] = {xy(-1, 0), xy(0, 4), xy(1, 0)};
    draw_polyline(hundredfold_plane(), peak, 3, CLIPPED);
    const char *svg = finish();
    assert_drawn(svg, "M220 206L270 6\"");
    assert_drawn(svg, "M370 6L420 206\"");
}

Test(plane, a_clipped_arrow_has_no_head_at_the_cut)
{
    draw_arrow(hundredfold_plane(), ORIGIN, xy(0, 9), CLIPPED);
    cr_assert_eq(occurrences(finish(), "<path"), 1);
}

Test(plane, labels_are_formatted_and_stay_text)
{
    label(hundredfold_plane(), ORIGIN, NORTH, RED, "$a<%d$ & </svg>",
          2);
    assert_drawn(finish(), ">$a&#60;2$ &#38; &#60;/svg&#62;</text>");
}

Test(plane, a_label_clears_the_target_it_names)
{
    view *v = hundredfold_plane();
    draw_target(v, ORIGIN, GOAL);
    label(v, ORIGIN, NORTH, GOAL, "target");
    assert_drawn(finish(), "data-gap=\"16\"");
}

Test(plane, a_label_clears_the_ring_of_a_handle)
{
    view *v = hundredfold_plane();
    draw_arrow(v, ORIGIN, drag_point(v, "tip", X_AXIS, GIVEN), GIVEN);
    label_tip(v, "tip");
    assert_drawn(finish(), "data-gap=\"13\"");
}

Test(plane, a_parameter_changes_the_example_of_the_manual)
{
    figure(page);
    assert_drawn(finish(), "$109^\\circ$");
    close_page();
    setting settings[] = {{"angle", PI / 2, false},
                          {"other", 1, false}};
    page = canvas_open("test", settings, 2);
    figure(page);
    assert_drawn(finish(), "$90^\\circ$");
    cr_assert(settings[0].used && !settings[1].used);
}

Test(plane, a_curve_drops_the_points_that_would_not_show)
{
    view *v = hundredfold_plane();
    for (int i = 0; i <= 200; i++)
        trace(v, polar(1, PI * i / 100));
    draw_trace(v, RED);
    const char *cursor = strchr(strstr(finish(), "f-red"), 'M');
    tr_vec3 from, to;
    int count = 0;
    cr_assert(next_point(&cursor, &from));
    for (; next_point(&cursor, &to); from = to, count++)
        cr_assert_gt(
            tr_vec3_distance(tr_vec3_scale(tr_vec3_add(from, to), 0.5),
                             xy(320, 206)),
            99.9);
    cr_assert(count > 50 && count <= 100);
}
