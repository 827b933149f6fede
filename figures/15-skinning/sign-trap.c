/* A forearm whose dual quaternion has the wrong sign. */
#define TWO_LIMBS
#include "limb.h"

static tr_quat mix(tr_quat a, tr_quat b, double w)
{
    return tr_quat_add(tr_quat_scale(a, 1 - w), tr_quat_scale(b, w));
}

static tr_transform blend_untested(const limb *l, skin_vertex v)
{
    double w = v.by[1].joint == 1 ? v.by[1].weight : 0;
    tr_dual_quat a = l->dual[0], b = l->dual[1];
    return tr_dual_quat_to_transform(
        (tr_dual_quat){mix(a.real, b.real, w), mix(a.dual, b.dual, w)});
}

/* Its rings crowd where the weights are nearly equal, as the knot does.
   Only there does the inside of the skin show. */
static void draw_knotted(view *v, tr_quat q, bool striped)
{
    limb l;
    start_limb(&l, -3.7);
    add_joint(&l, 0, q, 0, 0);
    int middle = l.ring_count + 8;
    for (int k = -8; k <= 8; k++) {
        double a = 2.4 * sinh(3 * k / 8.0) / sinh(3);
        add_ring(&l, a, 1, skin_weight(a, 2.4));
    }
    finish_limb(&l, 3.7, SKIN_DUAL);
    for (int i = 0; i < l.ring_count * SIDES; i++)
        l.posed[i] = tr_transform_apply(
            blend_untested(&l, l.vertices[i]), l.vertices[i].at);
    draw_rings(v, &l, 0, middle - 5, true, striped);
    draw_rings(v, &l, middle - 5, middle + 5, striped, striped);
    draw_rings(v, &l, middle + 5, l.ring_count - 1, true, striped);
}

static void draw_smooth(view *v, tr_quat q, bool striped)
{
    limb l;
    start_limb(&l, -3.7);
    add_joint(&l, 0, q, 2.4, 4);
    finish_limb(&l, 3.7, SKIN_DUAL);
    draw_limb(v, &l, striped);
}

static view *next_arm(canvas *c, const char *name)
{
    view *v = space_view(c, xyz(-0.4, 0, 1.4), 3.6);
    title(v, "%s", name);
    camera(v, -1.3, 0.15);
    return v;
}

void figure(canvas *c)
{
    static const char *const motions[] = {"bend", "twist"};
    double angle = angle_slider(c, "angle", "$\\theta$", PI / 9,
                                2 * PI / 3, PI / 3);
    bool twists = choice(c, "motion", motions, 2, 0);
    tr_quat q =
        tr_quat_scale(twists ? twisted(angle) : bent(angle), -1);
    panels(c, 2, 270);
    draw_knotted(next_arm(c, "without the sign test"), q, twists);
    draw_smooth(next_arm(c, "with the test"), q, twists);
}
