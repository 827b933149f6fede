/* One arm, with an elbow and a wrist, skinned by both methods. */
#define TWO_LIMBS
#include "limb.h"

void figure(canvas *c)
{
    double bend = angle_slider(c, "bend", "elbow", 0, 3 * PI / 4, 1.8);
    double twist =
        angle_slider(c, "twist", "wrist", 0, 17 * PI / 18, 5 * PI / 6);
    tr_vec3 middle =
        xyz(2.75 * fmax(cos(bend), 0) - 1.5, 0, 3.2 * sin(bend));
    panels(c, 2, 330);
    for (int method = SKIN_LINEAR; method <= SKIN_DUAL; method++) {
        view *v = space_view(c, middle, 4.7 + 2 * fmax(cos(bend), 0));
        title(v, "%s", method_names[method]);
        camera(v, -1.3, 0.15);
        limb l;
        start_limb(&l, -4.5);
        add_joint(&l, 0, bent(bend), 1.8, 3);
        l.ring_count--; /* The wrist's first ring takes its place. */
        add_joint(&l, 4.2, twisted(twist), 2.4, 6);
        finish_limb(&l, 7, (skin_method)method);
        draw_limb(v, &l, true);
    }
}
