/* An elbow skinned by dual quaternions, and its proper outline. */
#include "limb.h"

/* At a distance of 1 from the bones, on the outside of the bend. */
static void draw_outline(view *v, const limb *l, double bend)
{
    trace(v, xyz(l->bind[0].position.x, 0, -1));
    for (int k = 0; k <= 24; k++)
        trace(v, tr_quat_rotate(bent(bend * k / 24), xyz(0, 0, -1)));
    trace(v, tr_transform_apply(l->skin[1], xyz(l->end, 0, -1)));
    draw_trace(v, INK | DASHED | ON_TOP);
}

void figure(canvas *c)
{
    double bend =
        angle_slider(c, "bend", "$\\theta$", 0, 5 * PI / 6, 2 * PI / 3);
    double b = slider(c, "zone", "zone, in radii", 0.5, 3.5, 3);
    double mixed = slider(c, "mixture", "linear part", 0, 1, 0);
    panels(c, 1, 330);
    view *v = space_view(c, xyz(-1.2, 0, 1.65), 3.35);
    camera(v, -PI / 2, 0);

    limb l;
    start_limb(&l, -5);
    add_joint(&l, 0, bent(bend), b, 8);
    finish_limb(&l, 4.2, SKIN_DUAL);
    limb linear = l;
    pose_limb(&linear, SKIN_LINEAR);
    for (int i = 0; i < l.ring_count * SIDES; i++)
        l.posed[i] = along(l.posed[i], mixed,
                           tr_vec3_sub(linear.posed[i], l.posed[i]));
    draw_limb(v, &l, false);
    draw_skeleton(v, &l);
    draw_outline(v, &l, bend);
}
