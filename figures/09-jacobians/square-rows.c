/* The rotation that makes the rows of a Jacobian perpendicular. */
#include "planar-rig.h"

void figure(canvas *c)
{
    const char *const names[] = {"\\va", "\\vb"};
    rig *r = two_link_rig(0, PI / 2);
    const tr_real *u = tr_matrix_svd(r->J, r->work).u.at;
    double phi = angle_slider(c, "angle", "$\\phi$", -PI / 2, PI / 2,
                              atan2(u[1], u[0]));
    tr_vec3 old[2], rotated[2];
    for (int i = 0, at = 0; i < 2; i++, at += 2) {
        tr_vec3 axis = polar(1, phi + i * PI / 2);
        tr_real row[2];
        tr_matrix_apply_transpose(r->J, (tr_real[]){axis.x, axis.y},
                                  row);
        old[i] = xy(r->J.at[at], r->J.at[at + 1]);
        rotated[i] = xy(row[0], row[1]);
    }

    panels(c, 1, 250);
    view *v = plane_view(c, -1.9, 1.9, -1.3, 1.3);
    draw_ellipse(v, ORIGIN, old[0], old[1], GUIDE | THIN | DOTTED);
    for (int i = 0; i < 2; i++) {
        draw_arrow(v, ORIGIN, old[i], GIVEN | DASHED);
        label_tip(v, "$%s$", names[i]);
        draw_arrow(v, ORIGIN, rotated[i], RESULT);
        label_tip(v, "$%s'$", names[i]);
    }
    double product = tr_vec3_dot(rotated[0], rotated[1]);
    if (fabs(product) < 0.03)
        draw_right_angle(v, ORIGIN, rotated[0], rotated[1],
                         RESULT | THIN);
    label(v, xy(1.1, -0.8), EAST, RESULT, "$\\va' \\cdot \\vb' = %.2f$",
          shown(product));
}
