/* Targets with no pose, one, two and infinitely many. */
#include "posed.h"

static view *scene(canvas *c, tr_vec3 target, const char *caption)
{
    view *v = plane_view(c, target.x / 2 - 1.45, target.x / 2 + 1.45,
                         -0.55, 3.4);
    title(v, "%s", caption);
    draw_base(v, ORIGIN, GUIDE);
    draw_target(v, target, GOAL);
    return v;
}

static void draw_two_links(canvas *c, tr_vec3 target,
                           const char *caption)
{
    view *v = scene(c, target, caption);
    tr_real theta[2][2] = {{0}};
    int count = usual_poses(target, theta);
    if (count == 0)
        draw_flat(v, (tr_real[]){atan2(target.y, target.x), 0}, 2,
                  GUIDE);
    for (int i = 0; i < count; i++)
        draw_flat(v, theta[i], 2, i ? RESULT : GIVEN);
}

void figure(canvas *c)
{
    tr_vec3 target = xy(1, 2);
    panels(c, 4, 240);
    draw_two_links(c, xy(1.5, 3.2), "none");
    draw_two_links(c, xy(0, 3), "one");
    draw_two_links(c, target, "two");
    view *v = scene(c, target, "infinitely many");
    for (int i = 0; i < 5; i++) {
        double heading = (i * 20 - 45) * PI / 180;
        tr_real pair[2][2];
        if (!usual_poses(tr_vec3_sub(target, polar(1, heading)), pair))
            continue;
        tr_real a = pair[1][0], b = pair[1][1];
        draw_flat(v, (tr_real[]){a, b, heading - a - b}, 3,
                  GIVEN | SMALL | (i == 0 ? 0 : FAINT));
    }
}
