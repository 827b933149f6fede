/* A pull on an arm's middle joint, obeyed in full and only within the
   null space. */
#include "planar-rig.h"

enum { LINKS = 4, MIDDLE = 2, TICKS = 120 };

/* A step of the transpose method, for the middle joint. */
static void pull(rig *r, tr_vec3 to)
{
    tr_real entries[6 * LINKS];
    tr_matrix J =
        tr_body_jacobian(&r->chain, r->world, MIDDLE, entries);
    tr_vec3 e = tr_vec3_sub(to, r->world[MIDDLE].position);
    J.rows = 2;
    tr_step_feedback(J, (tr_real[]){e.x, e.y}, 0.15, r->step);
}

static void draw_pulled(view *v, tr_vec3 to, bool keep_tip)
{
    rig *r = planar_rig(LINKS, (tr_real[]){0.9, -1.8, 1.8, -1.8});
    tr_vec3 target = r->tip.position;
    draw_base(v, ORIGIN, GUIDE);
    draw_rig(v, r, GIVEN | FAINT);
    for (int tick = 0; tick < TICKS; tick++) {
        trace(v, r->tip.position);
        pull(r, to);
        if (keep_tip)
            tr_step_null_space(r->J, r->step, r->work);
        rig_move(r);
        if (keep_tip)
            rig_reach(r, target, BY_PSEUDOINVERSE);
    }
    draw_trace(v, RESULT | THIN | DOTTED | CLIPPED);
    draw_rig(v, r, RESULT);
    draw_segment(v, r->world[MIDDLE].position, to, INK | THIN);
    draw_dot(v, to, INK | DIAMOND);
    draw_target(v, target, GOAL);
}

void figure(canvas *c)
{
    panels(c, 2, 280);
    view *whole = plane_view(c, -0.6, 3.3, -0.9, 2.6);
    title(whole, "the whole step");
    view *part = plane_view(c, -0.6, 3.3, -0.9, 2.6);
    title(part, "its part in the null space");
    tr_vec3 to = drag_in_box(part, "pull", xy(1.3, 1.1), xy(0.8, -0.6),
                             xy(2.4, 1.4), INK);
    draw_pulled(whole, to, false);
    draw_pulled(part, to, true);
}
