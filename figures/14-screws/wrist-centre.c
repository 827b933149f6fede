/* An arm with a spherical wrist at home, and its elbow's subproblem. */
#include "canvas.h"

static const double FOREARM = 0.8;

static void draw_axis(view *v, tr_vec3 at, tr_vec3 u, double length,
                      const char *name)
{
    draw_arrow(v, at, along(at, length, u), TURNING | THIN);
    label_tip(v, "%s", name);
}

static void draw_home(view *v)
{
    tr_vec3 c2 = xyz(0, 0, 0.5), c3 = xyz(0, 0, 1.5);
    tr_vec3 w = xyz(FOREARM, 0, 1.5), tip = along(w, 0.3, X_AXIS);
    draw_base(v, ORIGIN, GUIDE);
    draw_bone(v, ORIGIN, c2, GIVEN | SMALL);
    draw_bone(v, c2, c3, GIVEN | SMALL);
    draw_bone(v, c3, w, GIVEN | SMALL);
    draw_bone(v, w, tip, GIVEN | SMALL);
    draw_hinge(v, xyz(0, 0, 0.2), Z_AXIS, TURNING | SMALL);
    draw_hinge(v, c2, Y_AXIS, TURNING | SMALL);
    draw_hinge(v, c3, Y_AXIS, TURNING | SMALL);
    draw_axis(v, c3, Z_AXIS, 0.5, "$\\vu_1$");
    draw_axis(v, c2, Y_AXIS, 0.8, "$\\vu_2$");
    draw_axis(v, c3, Y_AXIS, 0.8, "$\\vu_3$");
    draw_axis(v, w, Y_AXIS, 0.8, "$\\vu_5$");
    draw_axis(v, w, X_AXIS, 0.65, "$\\vu_4, \\vu_6$");
    draw_dot(v, w, RESULT | ON_TOP);
    label(v, along(w, -0.08, Z_AXIS), SOUTH, RESULT, "$\\vw$");
}

static void draw_elbows(view *v, tr_vec3 t)
{
    tr_vec3 c3 = xy(0, 1), w = xy(FOREARM, 1);
    double reach = tr_vec3_length(t);
    double y = (reach * reach + 1 - FOREARM * FOREARM) / 2;
    tr_vec3 bent = xy(sqrt(fmax(reach * reach - y * y, 0)), y);
    draw_circle(v, c3, Z_AXIS, FOREARM, GIVEN | THIN | DASHED);
    draw_circle(v, ORIGIN, Z_AXIS, reach,
                GOAL | THIN | DASHED | CLIPPED);
    draw_bone(v, c3, w, GIVEN | FAINT);
    draw_chain(v, (tr_vec3[]){ORIGIN, c3, bent}, 3, GIVEN);
    draw_dot(v, xy(-bent.x, bent.y), RESULT | HOLLOW);
    draw_dot(v, bent, RESULT);
    draw_target(v, t, GOAL);
    label(v, xy(-0.08, 0), WEST, INK, "$\\vc_2$");
    label(v, xy(-0.08, 1), WEST, INK, "$\\vc_3$");
    label(v, along(w, 0.05, X_AXIS), EAST, GIVEN, "$\\vw$");
    label(v, along(bent, 0.08, X_AXIS), EAST, RESULT, "$\\vw'$");
    label(v, along(t, 0.12, X_AXIS), EAST, GOAL, "$\\vt'$");
}

void figure(canvas *c)
{
    panels(c, 2, 280);
    view *space = space_view(c, xyz(0.65, 0, 1.05), 1.2);
    orbit(space, -0.95, 0.45);
    view *side = plane_view(c, -1.1, 1.5, -0.6, 1.85);
    tr_vec3 t = drag_in_ring(side, "target", xy(0.85, -0.3), ORIGIN,
                             Z_AXIS, 0.25, 1 + FOREARM, GOAL);
    draw_home(space);
    draw_elbows(side, t);
}
