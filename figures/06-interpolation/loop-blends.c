/* Over the top of a loop, by blending angles, matrices and by slerp. */
#include "solids.h"

typedef tr_mat3 blend(double t);

static tr_quat from_angles(double t)
{
    return tr_quat_from_euler(
        (tr_euler){t * PI, -40 * PI / 180, t * PI}, "ZYX");
}

static tr_mat3 by_angles(double t)
{
    return tr_quat_to_mat3(from_angles(t));
}

static tr_mat3 by_matrices(double t)
{
    tr_mat3 m = by_angles(0), end = by_angles(1);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            m.m[i][j] += t * (end.m[i][j] - m.m[i][j]);
    return m;
}

static tr_mat3 by_slerp(double t)
{
    return tr_quat_to_mat3(
        tr_quat_slerp(from_angles(0), from_angles(1), t));
}

static view *stage(canvas *c, const char *name, double radius)
{
    view *v = space_view(c, xyz(0, 0, 0.08), radius);
    title(v, "%s", name);
    camera(v, -PI / 2 - 0.75, 0.14);
    return v;
}

static void draw_blend(canvas *c, const char *name, blend *method,
                       double t)
{
    view *v = stage(c, name, 1.03);
    draw_drone(v, ORIGIN, method(t), 1, RESULT);
    for (int i = 0; i <= 24; i++)
        trace(v, tr_mat3_column(method(i / 24.0), 0));
    draw_trace(v, TURNING | THIN);
    for (int key = 0; key < 2; key++)
        draw_dot(v, tr_mat3_column(method(key), 0), GIVEN);
}

void figure(canvas *c)
{
    double t = timeline(c, "time", "time", 0, 1, 0.5, 4);
    panels(c, 2, 180);
    keep_panels_together(c);
    draw_drone(stage(c, "first key", 0.88), ORIGIN, by_angles(0), 1,
               GIVEN);
    draw_drone(stage(c, "second key", 0.88), ORIGIN, by_angles(1), 1,
               GIVEN);
    panels(c, 3, 240);
    draw_blend(c, "angles", by_angles, t);
    draw_blend(c, "matrices", by_matrices, t);
    draw_blend(c, "slerp", by_slerp, t);
}
