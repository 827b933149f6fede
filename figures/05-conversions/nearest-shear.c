/* A sheared matrix, repaired by Gram-Schmidt and by the nearest rotation. */
#include "canvas.h"

static tr_mat3 nearest(tr_mat3 m)
{
    return tr_quat_to_mat3(tr_quat_nearest(m));
}

static void draw_repair(canvas *c, tr_mat3 (*repair)(tr_mat3),
                        const char *name)
{
    view *v = plane_view(c, -0.6, 1.35, -0.8, 1.25);
    title(v, "%s", name);
    tr_vec3 second = drag_in_box(v, "second column", xy(0.5, 1),
                                 xy(-0.5, 0.6), xy(0.8, 1.1), GIVEN);
    tr_mat3 m = tr_mat3_from_columns(X_AXIS, second, Z_AXIS);
    tr_mat3 repaired = repair(m);
    const label_side sides[2][2] = {{NORTH_EAST, SOUTH_EAST},
                                    {NORTH_EAST, NORTH_WEST}};
    bool leans_left = second.x < 0;
    double squares = 0;
    for (int j = 0; j < 2; j++) {
        tr_vec3 given = tr_mat3_column(m, j);
        tr_vec3 found = tr_mat3_column(repaired, j);
        squares += pow(tr_vec3_distance(given, found), 2);
        draw_segment(v, given, found, INK | THIN | DOTTED);
        draw_arrow(v, ORIGIN, given, GIVEN | THICK);
        label(v, given, sides[j][leans_left], GIVEN, "$M_%d$", j + 1);
        draw_arrow(v, ORIGIN, found, RESULT | THIN);
        label(v, found, sides[j][!leans_left], RESULT, "$Q_%d$", j + 1);
    }
    draw_right_angle(v, ORIGIN, tr_mat3_column(repaired, 0),
                     tr_mat3_column(repaired, 1), RESULT);
    label_corner(v, SOUTH, INK, "sum of squares $%.2f$", squares);
}

void figure(canvas *c)
{
    panels(c, 2, 300);
    draw_repair(c, tr_mat3_orthonormalize, "Gram–Schmidt");
    draw_repair(c, nearest, "nearest");
}
