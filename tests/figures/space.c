/* The camera and the cues to depth. */
#include "picture.h"

#include <string.h>

PICTURE_SUITE(space);

Test(space, the_axes_are_right_handed)
{
    draw_segment(hundredfold_space(), Y_AXIS, Z_AXIS, INK);
    assert_drawn(finish(), "M420 206L320 106");
}

Test(space, a_line_is_dimmed_from_where_it_pierces_a_plane)
{
    view *v = hundredfold_space();
    draw_segment(v, xyz(1, -1, 0), xyz(-1, 1, 0), RED);
    draw_plane(v, ORIGIN, X_AXIS, 3, PLANE);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "f-red"), 2);
    cr_assert_eq(occurrences(svg, "stroke-opacity"), 1);
    assert_drawn(svg, "M220 206L320.");
    assert_drawn(svg, "L420 206\" stroke=\"currentColor\" "
                      "stroke-width=\"2\" stroke-opacity");
}

Test(space, nothing_dims_a_line_in_a_plane_on_top_or_behind_a_ghost)
{
    view *v = hundredfold_space();
    draw_plane(v, ORIGIN, xyz(1, 1, 1), 2, NO_EDGE);
    draw_plane(v, X_AXIS, X_AXIS, 3, NO_EDGE | FAINT);
    draw_segment(v, ORIGIN, xyz(0, 0.5, -0.5), INK);
    draw_segment(v, xyz(-1, 0, 0), xyz(-1, 0.5, 0), ON_TOP);
    const char *svg = finish();
    /* The paper round a line on top is translucent. */
    cr_assert_eq(occurrences(svg, "stroke-opacity"),
                 occurrences(svg, "f-paper"));
}

Test(space, only_the_far_side_of_a_sphere_is_dimmed)
{
    view *v = hundredfold_space();
    draw_sphere(v, ORIGIN, 1, SKY);
    draw_dot(v, X_AXIS, RED);
    draw_dot(v, xyz(-0.5, 0, 0), RED);
    draw_dot(v, xyz(-0.8, 0.6, 0), RED);
    const char *svg = finish();
    cr_assert_eq(occurrences(svg, "fill-opacity=\"0.36\""), 1);
    assert_drawn(svg, "cx=\"380\" cy=\"206\" r=\"3.8\" "
                      "fill=\"currentColor\" fill-opacity=\"0.36\"");
    assert_drawn(svg, "id=\"test.ball0\"");
}

Test(space, the_nearer_solid_is_painted_later)
{
    view *v = hundredfold_space();
    draw_box(v, X_AXIS, tr_mat3_identity(), xyz(1, 1, 1), RED);
    draw_box(v, ORIGIN, tr_mat3_identity(), xyz(1, 1, 1), BLUE);
    const char *svg = finish();
    cr_assert_str_eq(hues_of(svg, "fill"), "br");
}

Test(space, a_book_shows_the_face_that_is_turned_to_the_eye)
{
    const char *faces[] = {"-", "b", "r", "o"};
    for (int turns = 0; turns < 4; turns++) {
        draw_book(hundredfold_space(), ORIGIN,
                  tr_mat3_from_axis_angle(Y_AXIS, turns * PI / 2), 1,
                  INK);
        cr_assert_str_eq(hues_of(finish(), "fill"), faces[turns]);
        close_page();
        open_page();
    }
}

Test(space, a_frame_names_its_axes)
{
    draw_frame(hundredfold_space(), ORIGIN, tr_mat3_identity(), 1, INK,
               "$?'$");
    const char *svg = finish();
    assert_drawn(svg, "<text class=\"f-blue\" x=\"320\" y=\"106\"");
    assert_drawn(svg, ">$z'$<");
}
