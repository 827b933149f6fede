/* One arm, with an elbow and a wrist, skinned by both methods. */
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
        view *v = space_view(c, middle, 4.7);
        title(v, "%s", method_names[method]);
        camera(v, -1.3, 0.15);
        limb l;
        start_limb(&l, -4.5);
        add_joint(&l, 0, bent(bend), 1.5, 5);
        add_joint(&l, 4.4, twisted(twist), 1.8, 6);
        finish_limb(&l, 7, (skin_method)method);
        draw_limb(v, &l, true);
    }
}
