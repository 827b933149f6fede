/* A coin whose tilt goes round. */
#include "solids.h"
#include "support/motions.h"

enum { SIDES = 40, FACES = 2 * SIDES };

/* The points go round the rim in pairs, below and above. */
static int rim(int side, bool above)
{
    return 2 * (side % SIDES) + above;
}

/* One sector is marked, to show that the coin does not spin. */
static void draw_coin(view *v, tr_quat q)
{
    tr_vec3 points[2 * SIDES + 2];
    for (int i = 0; i < 2 * SIDES + 2; i++) {
        int side = i / 2;
        tr_vec3 p =
            polar(side < SIDES ? 0.95 : 0, 2 * PI * side / SIDES);
        points[i] = tr_quat_rotate(q, xyz(p.x, p.y, i % 2 ? 0 : -0.1));
    }
    int corners[4 * FACES];
    paint paints[FACES];
    for (int i = 0; i < SIDES; i++) {
        bool above = i % 2;
        int middle = i - above + 1, ahead = above ? 1 : -1;
        const int edge_and_sector[] = {
            rim(i, false),      rim(i + 1, false),
            rim(i + 1, true),   rim(i, true),
            2 * SIDES + above,  rim(middle - ahead, above),
            rim(middle, above), rim(middle + ahead, above)};
        for (int k = 0; k < 8; k++)
            corners[8 * i + k] = edge_and_sector[k];
        paints[2 * i] = (paint){ORANGE, GREY, 0.4};
        paints[2 * i + 1] = (paint){ORANGE, INK, i < 2 ? 0.7 : 0};
    }
    draw_mesh(v, (mesh){points, corners, FACES, paints, true}, NO_EDGE);
}

void figure(canvas *c)
{
    double laps = timeline(c, "laps", "laps", 0, 3, 0.05, 9);
    double tilt =
        angle_slider(c, "tilt", "$\\beta$", 0, PI / 6, 5 * PI / 36);
    coning cone = {tilt, 3.2};
    double t = 2 * PI * laps / cone.speed;
    tr_quat q = cone_pose(cone, t);
    tr_vec3 tip = tr_quat_rotate(q, xyz(0, 0, 1.15));
    tr_vec3 omega = tr_quat_rotate(q, cone_rate(cone, t, 0));

    panels(c, 1, 250);
    view *v = space_view(c, xyz(0, 0, 0.38), 0.98);
    draw_coin(v, q);
    draw_segment(v, ORIGIN, xyz(0, 0, 1.35), GUIDE | THIN | DASHED);
    draw_turn(v, ORIGIN, Z_AXIS, tip, 6, GIVEN | THIN | ARROW);
    label_line(v, 0.5, OUTSIDE, "$\\Omega$");
    draw_arrow(v, ORIGIN, tip, GIVEN);
    label_tip(v, "the body's $z$");
    draw_arc(v, ORIGIN, Z_AXIS, tip, 0.65, INK | THIN);
    label_line(v, 0.5, NORTH, "$\\beta$");
    draw_arrow(v, ORIGIN, omega, TURNING | THICK | ON_TOP);
    label_tip(v, "$\\vomega$");
}
