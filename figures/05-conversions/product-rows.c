/* The table K of a rotation matrix, whose longest row gives q. */
#include "../01-vectors/readings.h"
#include "../01-vectors/spindle.h"

static void tabulate(tr_mat3 m, double k[4][4])
{
    double t = m.m[0][0] + m.m[1][1] + m.m[2][2];
    k[0][0] = 1 + t;
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3, last = (i + 2) % 3;
        k[0][i + 1] = k[i + 1][0] = m.m[last][next] - m.m[next][last];
        for (int j = 0; j < 3; j++)
            k[i + 1][j + 1] =
                m.m[i][j] + m.m[j][i] + (i == j) * (1 - t);
    }
}

static void show_row(view *v, double height, style s, const char *name,
                     tr_quat row)
{
    const double parts[] = {row.w, row.x, row.y, row.z};
    label(v, xy(-0.55, height), WEST, s, "%s", name);
    for (int j = 0; j < 4; j++)
        label(v, xy(j + 0.5, height), WEST, s, "$%.2f$",
              shown(parts[j]));
}

static void show_table(view *v, tr_mat3 m, tr_quat q)
{
    const char *names[] = {"$K_1$", "$K_2$", "$K_3$", "$K_4$"};
    double k[4][4];
    tr_quat rows[4];
    int best = 0;
    tabulate(m, k);
    for (int i = 0; i < 4; i++) {
        rows[i] = tr_quat_make(k[i][0], k[i][1], k[i][2], k[i][3]);
        best = k[i][i] > k[best][best] + 1e-9 ? i : best;
    }
    for (int i = 0; i < 4; i++)
        show_row(v, -0.55 * i, i == best ? RESULT : INK, names[i],
                 rows[i]);
    double top = 0.26 - 0.55 * best, foot = top - 0.52;
    draw_polygon(v,
                 (tr_vec3[]){xy(-1.25, top), xy(3.6, top),
                             xy(3.6, foot), xy(-1.25, foot)},
                 4, RESULT | THIN);
    show_row(v, -2.5, RESULT, "normalised",
             tr_quat_normalize(rows[best]));
    show_row(v, -3.05, TURNING, "$q$", q);
}

void figure(canvas *c)
{
    double angle = timeline(c, "degrees rotated",
                            "$\\theta$ in degrees", 0, 360, 160, 10) *
                   PI / 180;
    panels(c, 2, 260);
    panel_share(c, 0.43);
    view *v = space_view(c, ORIGIN, 1.2);
    camera(v, -0.1, 0.45);
    tr_vec3 axis = drag_spindle(v, xyz(2, 3, 6));
    tr_mat3 m = tr_mat3_from_axis_angle(axis, angle);
    draw_book(v, ORIGIN, tr_mat3_identity(), 1.55, FAINT);
    draw_book(v, ORIGIN, tr_quat_to_mat3(tr_quat_from_mat3(m)), 1.55,
              GIVEN);
    show_table(plane_view(c, -2.35, 3.65, -3.4, 0.35), m,
               tr_quat_from_axis_angle(axis, angle));
}
