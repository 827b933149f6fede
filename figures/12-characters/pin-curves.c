/* The left ankle and knee in every frame, with and without a pin. */
#include "walker.h"

static double ankle_of(const tr_transform *world)
{
    return world[LEFT_ANKLE].position.z;
}

static double bend_of(const tr_transform *world)
{
    return tr_quat_angle_between(world[LEFT_HIP].rotation,
                                 world[LEFT_KNEE].rotation) *
           180 / PI;
}

static void draw_both(view *v, double (*measure)(const tr_transform *),
                      double key)
{
    for (int pinned = 0; pinned < 2; pinned++) {
        for (int frame = 0; frame < STRIDE_FRAMES; frame++) {
            tr_transform world[STRIDE_JOINTS];
            tr_bvh_pose(walk_clip(pinned), frame, world);
            trace(v, xy(frame, measure(world)));
        }
        style s = pinned ? RESULT : GIVEN | DASHED;
        draw_trace(v, s);
        label_key(v, xy(12, key * (1 - 0.13 * pinned)), s,
                  pinned ? "pinned" : "animated");
    }
}

void figure(canvas *c)
{
    plot_axis frames = linear_axis(0, 40, "frame");
    panels(c, 2, 260);
    draw_both(
        plot_view(c, frames, linear_axis(0, 160, "ankle, cm forward")),
        ankle_of, 144);
    draw_both(plot_view(c, frames, linear_axis(0, 80, "bend, degrees")),
              bend_of, 72);
}
