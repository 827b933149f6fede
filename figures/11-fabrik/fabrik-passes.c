/* FABRIK a pass at a time, beside the gap that each pass leaves. */
#include "poses.h"

enum { BONES = 4, MOST_PASSES = 10 };

/* Odd passes are forward. Returns the gap left at the far end. */
static double make_pass(pose *a, int pass, tr_vec3 target)
{
    if (pass % 2) {
        tr_fabrik_forward(chain_of(a), target);
        return tr_vec3_length(a->p[0]);
    }
    if (pass > 0)
        tr_fabrik_backward(chain_of(a), ORIGIN);
    return tr_vec3_distance(a->p[BONES], target);
}

static void draw_moves(view *v, const pose *before, const pose *after)
{
    draw_pose(v, before, GIVEN | FAINT);
    draw_pose(v, after, RESULT);
    for (int i = 0; i <= BONES; i++)
        if (tr_vec3_distance(before->p[i], after->p[i]) > 0.12)
            draw_arrow(v, before->p[i], after->p[i], THIN);
}

void figure(canvas *c)
{
    int shown = stepper(c, "pass", "pass", 0, MOST_PASSES, 1);
    panels(c, 2, 320);
    panel_share(c, 0.62);
    view *v = plane_view(c, -0.7, 4.3, -0.6, 3);
    title(v, "%s",
          shown == 0  ? "at the start"
          : shown % 2 ? "after a forward pass"
                      : "after a backward pass");
    tr_vec3 target = drag_in_box(v, "target", xy(3.2, 0.4), xy(2, -0.3),
                                 xy(4.1, 2), GOAL);
    draw_base(v, ORIGIN, GUIDE);
    draw_target(v, target, GOAL);

    panel_share(c, 0.38);
    view *plot = plot_view(c, linear_axis(0, MOST_PASSES, "pass"),
                           log_axis(1e-4, 100, "gap"));
    pose a = curved(BONES, 1.75, -0.5);
    double last_gap = 0;
    for (int pass = 0; pass <= MOST_PASSES; pass++) {
        pose before = a;
        double gap = fmax(make_pass(&a, pass, target), 1e-16);
        trace(plot, xy(pass, gap));
        draw_dot(plot, xy(pass, gap),
                 pass == shown ? RESULT | THICK : GUIDE | SMALL);
        if (pass == shown)
            draw_moves(v, &before, &a);
        if (pass == shown && pass > 0)
            label_corner(plot, NORTH_EAST, RESULT, "$%.4f \\le %.4f$",
                         gap, last_gap);
        last_gap = gap;
    }
    draw_trace(plot, GUIDE | THIN);
}
