/* Which way an object's top faces, as it looks nearly straight up.
   Here up is x, towards the reader, and it is animated facing y. */
#include "canvas.h"

static void draw_field(canvas *c, const char *caption, int shortest)
{
    view *v = space_view(c, ORIGIN, 1.03);
    title(v, "%s", caption);
    camera(v, 0, 0);
    draw_sphere(v, ORIGIN, 1, GUIDE);
    for (int ring = 1; ring <= 2; ring++)
        for (int k = 0; k < 6 * ring; k++) {
            tr_vec3 out = tr_vec3_turn(X_AXIS, Z_AXIS, 0.4 * ring);
            tr_vec3 forward =
                tr_vec3_turn(out, X_AXIS, PI * k / (3 * ring));
            tr_vec3 top =
                shortest ? tr_quat_rotate(
                               tr_quat_between(Y_AXIS, forward), X_AXIS)
                         : tr_quat_rotate(tr_quat_look(forward, X_AXIS),
                                          Y_AXIS);
            draw_dot(v, forward, GUIDE | SMALL);
            draw_arrow(v, forward, along(forward, 0.24, top),
                       (shortest ? RESULT : GIVEN) | THIN);
        }
    label(v, X_AXIS, CENTRE, 0, "up");
    if (shortest)
        label(v, Y_AXIS, EAST, 0, "start");
}

void figure(canvas *c)
{
    panels(c, 2, 250);
    draw_field(c, "forward and up", 0);
    draw_field(c, "shortest rotation", 1);
}
