/* A cone and a hinge, each bringing a bone back within its limit. */
#include "solids.h"

static void draw_limited(view *v, tr_rotation_limit limit, tr_vec3 bone,
                         tr_quat r)
{
    tr_vec3 asked = tr_quat_rotate(r, bone);
    tr_vec3 given =
        tr_quat_rotate(tr_rotation_limit_apply(limit, r), bone);
    draw_arrow(v, ORIGIN,
               tr_vec3_scale(Z_AXIS, limit.cone > 0 ? 1.15 : 0.7),
               TURNING | THIN);
    label_tip(v, "$\\vu$");
    draw_ball(v, ORIGIN, 0.08, GUIDE);
    draw_rod(v, ORIGIN, asked, 0.04, GIVEN);
    label(v, tr_vec3_scale(asked, 1.15), CENTRE, GIVEN, "$r$");
    draw_rod(v, ORIGIN, given, 0.04, RESULT);
    label(v, tr_vec3_scale(given, 1.17), CENTRE, RESULT, "$r'$");
    draw_arc(v, ORIGIN, asked, given, 0.8,
             GUIDE | DASHED | THIN | ARROW);
}

static void draw_cone(view *v, double alpha)
{
    enum { SIDES = 24 };
    tr_vec3 points[SIDES + 1] = {ORIGIN};
    int corners[SIDES][4];
    for (int i = 0; i < SIDES; i++) {
        points[i + 1] = along(polar(sin(alpha), 2 * PI * i / SIDES),
                              cos(alpha), Z_AXIS);
        corners[i][0] = 0;
        corners[i][1] = (i + 1) % SIDES + 1;
        corners[i][2] = corners[i][3] = i + 1;
    }
    draw_mesh(v,
              (mesh){points, (const int *)corners, SIDES, NULL, false},
              PLANE | FAINT | NO_EDGE);
    draw_circle(v, xyz(0, 0, cos(alpha)), Z_AXIS, sin(alpha),
                PLANE | THIN);
}

void figure(canvas *c)
{
    double alpha = parameter(c, "cone", 0.55);
    tr_rotation_limit cone = {
        tr_quat_identity(), Z_AXIS, alpha, {-1, 1}};
    tr_rotation_limit hinge = {
        tr_quat_identity(), Z_AXIS, 0, {-1.2, 1.2}};
    tr_vec3 n = polar(1, PI + 0.5);

    panels(c, 2, 225);
    view *v = space_view(c, xyz(0, 0.1, 0.62), 0.72);
    title(v, "cone");
    draw_cone(v, alpha);
    tr_vec3 rim = tr_vec3_turn(Z_AXIS, n, -alpha);
    draw_segment(v, ORIGIN, rim, PLANE | THIN);
    draw_arc(v, ORIGIN, Z_AXIS, rim, 0.4, TURNING | THIN);
    label_line(v, 0.5, NORTH, "$\\alpha$");
    draw_limited(v, cone, Z_AXIS, tr_quat_from_axis_angle(n, 1.15));

    v = space_view(c, xyz(0, 0.1, 0.2), 0.75);
    title(v, "hinge");
    draw_arc(v, ORIGIN, polar(1, -1.2), polar(1, 1.2), 1,
             PLANE | FILLED);
    tr_quat r = tr_quat_mul(tr_quat_from_axis_angle(Z_AXIS, 1.9),
                            tr_quat_from_axis_angle(Y_AXIS, -0.4));
    draw_limited(v, hinge, X_AXIS, r);
}
