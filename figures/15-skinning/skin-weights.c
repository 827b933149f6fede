/* An elbow in two rigid pieces, and in one skin with blended weights. */
#define TWO_LIMBS
#include "limb.h"

static view *arm_view(canvas *c, const char *words)
{
    view *v = space_view(c, xyz(-0.8, 0, 1.7), 3.9);
    title(v, "%s", words);
    camera(v, -1.15, -0.15);
    return v;
}

void figure(canvas *c)
{
    double bend = angle_slider(c, "bend", "elbow", 0, 2 * PI / 3, 1.2);
    panels(c, 2, 300);
    limb l;

    view *v = arm_view(c, "one bone each");
    start_limb(&l, -4);
    add_joint(&l, 0, bent(bend), 0, 0);
    for (int w = 0; w <= 1; w++)
        for (int k = 0; k <= 2; k++)
            add_ring(&l, 2 * (w - 1) + k, 1, w);
    finish_limb(&l, 4, SKIN_LINEAR);
    int cut = l.ring_count / 2;
    draw_rings(v, &l, 0, cut - 1, false, false);
    draw_rings(v, &l, cut, l.ring_count - 1, false, false);
    draw_skeleton(v, &l);

    v = arm_view(c, "blended weights");
    start_limb(&l, -4);
    add_joint(&l, 0, bent(bend), 2, 5);
    finish_limb(&l, 4, SKIN_LINEAR);
    draw_limb(v, &l, false);
    draw_skeleton(v, &l);
}
