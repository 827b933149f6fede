/* A house before and after a stretch, and the normal of its roof. */
#include "canvas.h"

static view *draw_house(canvas *c, double width, double widest)
{
    view *v = plane_view(c, -widest - 0.8, widest + 0.3, -0.1, 3.1);
    tr_vec3 gable[] = {xy(-width, 0), xy(width, 0), xy(width, 1),
                       xy(0, 2), xy(-width, 1)};
    draw_polygon(v, gable, 5, GUIDE | FILLED);
    draw_segment(v, gable[4], gable[3], PLANE | THICK);
    return v;
}

void figure(canvas *c)
{
    double width = slider(c, "stretch", "stretch", 1, 3, 3);
    tr_vec3 normal = tr_vec3_cross(Z_AXIS, xy(0.7, 0.7));
    tr_vec3 foot = xy(-0.5, 1.5);

    panels(c, 2, 200);
    panel_share(c, 0.3);
    view *v = draw_house(c, 1, 1);
    draw_right_angle(v, foot, xy(1, 1), normal, GUIDE | THIN);
    draw_arrow(v, foot, along(foot, 1, normal), GIVEN);
    label_tip(v, "$\\vn$");

    panel_share(c, 0.7);
    v = draw_house(c, width, 3);
    foot.x *= width;
    normal.x *= width;
    draw_arrow(v, foot, along(foot, 1, normal), RESULT);
    label_line(v, 0.5, SOUTH_WEST, "stretched");
    tr_vec3 slope = xy(width, 1);
    tr_vec3 right = tr_vec3_normalize(tr_vec3_cross(Z_AXIS, slope));
    draw_right_angle(v, foot, slope, right, GUIDE | THIN);
    draw_arrow(v, foot, along(foot, 1.1, right), GIVEN | DASHED);
    label_tip(v, "true normal");
}
