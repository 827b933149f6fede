/* What is painted over what, and what is left out. */
#include "solids.h"
#include "picture.h"

#include <string.h>

PICTURE_SUITE(solids);

Test(solids, a_line_is_broken_where_another_passes_in_front)
{
    view *v = hundredfold_space();
    draw_segment(v, xyz(1, -1, 0), xyz(1, 1, 0), RED);
    draw_segment(v, xyz(0, 0, -1), xyz(0, 0, 1), BLUE);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "f-red"), 1);
    cr_assert_eq(occurrences(svg, "f-blue"), 2);
}

Test(solids, a_circle_is_heavier_on_its_near_side)
{
    view *v = hundredfold_space();
    camera(v, 0, 0.3);
    draw_circle(v, ORIGIN, Z_AXIS, 1, INK);
    const char *svg = finish();
    /* It starts at its nearest point, which is its lowest. */
    const char *first = strstr(svg, "M320 235.55");
    cr_assert_not_null(first);
    cr_assert_eq(strstr(first, "stroke-width"),
                 strstr(first, "stroke-width=\"2.76\""));
    assert_drawn(svg, "stroke-width=\"1.24\" stroke-opacity");
}

Test(solids, rods_are_ordered_where_they_cross_and_not_by_their_middles)
{
    view *v = hundredfold_space();
    draw_rod(v, xyz(1, 0, 0), xyz(-3, 2, 0), 0.05, RED);
    draw_rod(v, xyz(0, 0.1, -1), xyz(0, 0.1, 1), 0.05, BLUE);
    cr_assert_str_eq(hues_of(finish(), "stroke"), "br");
}

Test(solids, a_ring_passes_behind_and_before_what_it_encloses)
{
    view *v = hundredfold_space();
    draw_ring(v, ORIGIN, xyz(0.2, 0, 1), 1, 0.05, BLUE);
    draw_rod(v, xyz(0, 0, -1), Z_AXIS, 0.1, RED);
    cr_assert_str_eq(hues_of(finish(), "stroke"), "brb");
}

Test(solids, a_mesh_is_sorted_and_a_closed_one_hides_its_inside)
{
    const tr_vec3 points[] = {{1, 0, 0}, {1, 1, 0}, {1, 0, 1},
                              {0, 0, 0}, {0, 0, 1}, {0, 1, 0}};
    const int corners[] = {0, 1, 2, 2, 3, 4, 5, 5};
    const paint paints[] = {{BLUE, RED, 1}, {BLUE, RED, 0}};
    for (int closed = 0; closed < 2; closed++) {
        view *v = hundredfold_space();
        draw_mesh(v, (mesh){points, corners, 2, paints, closed}, INK);
        draw_dot(v, xyz(0.5, 0.2, 0.2), GREEN);
        const char *svg = finish();
        cr_assert_str_eq(hues_of(svg, "fill"), closed ? "r" : "br");
        assert_drawn(svg, "fill-opacity=\"0.36\"");
        close_page();
        open_page();
    }
}

Test(solids, a_drone_is_grey_only_beneath)
{
    int greys[2];
    for (int above = 0; above < 2; above++) {
        view *v = hundredfold_space();
        camera(v, 0, above ? 1.5 : -1.5);
        draw_drone(v, ORIGIN, tr_mat3_identity(), 1, RED);
        greys[above] = occurrences(hues_of(finish(), "fill"), "-");
        close_page();
        open_page();
    }
    cr_assert_eq(greys[1], 1, "the nose alone");
    cr_assert_gt(greys[0], 2);
}

Test(solids, a_person_has_a_left_hand_on_the_left_and_a_given_height)
{
    person p = standing_person(ORIGIN, X_AXIS, Z_AXIS, 1.8);
    cr_assert(p.arms[0].end.y > 0 && p.arms[1].end.y < 0);
    cr_assert(p.legs[0].tip.x > p.legs[0].end.x);
    draw_person(hundredfold_space(), &p, BLUE);
    /* The crown is at 206 - 180. */
    assert_drawn(finish(), "cy=\"38.24\" r=\"12.24\"");
}

Test(solids, a_line_on_top_has_paper_round_it_and_a_hidden_one_has_none)
{
    view *v = hundredfold_space();
    draw_ball(v, ORIGIN, 0.5, BLUE);
    draw_segment(v, xyz(0, -1, 0), xyz(0, 1, 0), RED | ON_TOP);
    draw_segment(v, xyz(-1, 0, -1), xyz(-1, 0, 1), GREEN);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "f-paper"), 1);
    cr_assert_lt(strstr(svg, "url(#"), strstr(svg, "f-paper"));
    cr_assert_lt(strstr(svg, "f-paper"), strstr(svg, "f-red"));
}

Test(solids, a_line_behind_one_has_the_same_colour_in_both_themes)
{
    view *v = hundredfold_space();
    draw_ball(v, ORIGIN, 0.5, BLUE);
    draw_segment(v, xyz(-1, 0, -1), xyz(-1, 0, 1), GREEN);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "stroke=\"#008763\""), 1);
    cr_assert_eq(occurrences(svg, "stroke=\"currentColor\""), 2);
}
