/* One frame of the walk on a slope, with three weights. */
#include "walker.h"

static void draw_planted(canvas *c, walker w, double slope,
                         double weight)
{
    double height = w.world[PELVIS].position.y;
    stride_stand(
        (tr_skeleton){w.parents, w.local, w.world, NULL, STRIDE_JOINTS},
        xyz(0, cos(slope), -sin(slope)), weight);

    view *v = plane_view(c, -62, 66, -26, 180);
    title(v, "$w = %.1f$", weight);
    const tr_vec3 hill[] = {xy(-58, -58 * tan(slope)),
                            xy(62, 62 * tan(slope)), xy(62, -25),
                            xy(-58, -25)};
    draw_polygon(v, hill, 4, PLANE | FILLED | NO_EDGE);
    draw_segment(v, hill[0], hill[1], PLANE | ON_TOP);
    draw_segment(v, xy(-45, height), xy(45, height),
                 DASHED | THIN | ON_TOP);
    style s = weight > 0 ? RESULT : GIVEN;
    draw_walker(v, &w, s, s);
    draw_dot(v, from_the_side(w.world[PELVIS].position),
             SMALL | ON_TOP);
}

void figure(canvas *c)
{
    double slope =
        angle_slider(c, "slope", "slope", -PI / 9, PI / 9, PI / 9);
    double frame =
        timeline(c, "frame", "frame", 0, STRIDE_FRAMES - 1, 10, 4);
    walker w = walker_at(walk_clip(false), frame);
    w.local[PELVIS].position.z = 0;
    tr_transform_tree(w.parents, w.local, STRIDE_JOINTS, w.world);
    panels(c, 3, 295);
    for (int k = 0; k < 3; k++)
        draw_planted(c, w, slope, k / 2.0);
}
