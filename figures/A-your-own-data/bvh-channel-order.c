/* The same two angles, in two orders of channels. */
#include "canvas.h"

static void draw_order(canvas *c, const char *order, tr_vec3 first,
                       tr_vec3 last, const char *caption)
{
    view *v = space_view(c, xyz(-0.1, 0.25, 0.45), 1.1);
    title(v, "%s", caption);
    camera(v, 0.75, 0.4);
    draw_axes(v, 1.35);
    draw_arrow(v, ORIGIN, Y_AXIS, GIVEN | THICK);
    label_line(v, 0.6, SOUTH_WEST, "offset");

    tr_vec3 halfway = tr_vec3_turn(Y_AXIS, last, PI / 2);
    tr_euler e = {PI / 2, PI / 2, 0};
    tr_vec3 end = tr_quat_rotate(tr_quat_from_euler(e, order), Y_AXIS);
    draw_turn(v, ORIGIN, last, Y_AXIS, PI / 2, TURNING | THIN | ARROW);
    label_line(v, 0.5, OUTSIDE, "about $%c$", order[1] - 'X' + 'x');
    draw_turn(v, tr_vec3_scale(halfway, 1.12), first,
              along(tr_vec3_scale(halfway, 1.12), 0.18, Y_AXIS),
              1.7 * PI, TURNING | THIN | ARROW);
    label(v,
          along(tr_vec3_scale(halfway, 1.12), 0.2,
                first.z ? xy(1, -1) : Z_AXIS),
          first.z ? WEST : NORTH, TURNING, "then $%c$",
          order[0] - 'X' + 'x');
    draw_arrow(v, ORIGIN, end, RESULT | THICK);
}

void figure(canvas *c)
{
    panels(c, 2, 270);
    draw_order(c, "ZXY", Z_AXIS, X_AXIS, "Zrotation Xrotation");
    draw_order(c, "XZY", X_AXIS, Z_AXIS, "Xrotation Zrotation");
}
