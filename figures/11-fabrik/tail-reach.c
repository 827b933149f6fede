/* A chain of ten bones, before and after it reaches a target. */
#include "poses.h"
#include "solids.h"

static void draw_tail(view *v, const pose *a, style s)
{
    for (int i = 0; i < a->n; i++)
        draw_rod(v, a->p[i], a->p[i + 1], 0.38 - 0.026 * i, s);
    for (int i = 0; i <= a->n && !(s & FAINT); i++)
        draw_dot(v, a->p[i], s | HOLLOW | SMALL | ON_TOP);
}

void figure(canvas *c)
{
    panels(c, 1, 330);
    view *v = plane_view(c, -2.5, 11.5, -1.3, 7.3);
    /* At the root, the target would have no direction. */
    tr_vec3 target = drag_in_ring(v, "target", xy(9, 2), ORIGIN, Z_AXIS,
                                  1.5, 12, GOAL);
    pose before = curved(10, -0.1, 0.24), after = before;
    tr_fabrik_solve(chain_of(&after), target, 0.01, NULL);

    draw_circle(v, ORIGIN, Z_AXIS, 10, GUIDE | DOTTED | THIN | CLIPPED);
    draw_base(v, xy(0, -0.3), GUIDE);
    draw_tail(v, &before, GIVEN | FAINT);
    draw_tail(v, &after, RESULT);
    draw_target(v, target, GOAL);
    label(v, xy(-0.35, 0.2), NORTH_WEST, 0, "$\\vp_0$");
    label(v, along(before.p[10], -0.2, X_AXIS), WEST, GIVEN,
          "$\\vp_n$");
    label(v, along(target, 0.3, Y_AXIS), NORTH, GOAL, "$\\vt$");
}
