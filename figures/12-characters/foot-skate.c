/* One step of the left leg, before and after it is pinned. */
#include "walker.h"

static void draw_step(canvas *c, bool pinned, double frame)
{
    style s = pinned ? RESULT : GIVEN;
    walker landing = walker_at(walk_clip(pinned), FIRST_PINNED);
    walker now = walker_at(walk_clip(pinned), frame);
    double from = leg_of(&landing, LEFT_HIP).ankle.x;
    double to = leg_of(&now, LEFT_HIP).ankle.x;

    view *v = plane_view(c, -22, 165, -26, 180);
    title(v, pinned ? "pinned" : "as animated");
    draw_segment(v, xy(-20, 0), xy(163, 0), GUIDE);
    draw_walker(v, &landing, s | FAINT, GUIDE | FAINT);
    draw_walker(v, &now, s, GUIDE);
    draw_segment(v, xy(from, 0), xy(from, -9), THIN);
    draw_segment(v, xy(to, 0), xy(to, -9), s | THIN);
    label(v, xy(from + 6, -9), SOUTH, s, "slid %.0f cm",
          fabs(to - from));
}

void figure(canvas *c)
{
    double frame = timeline(c, "frame", "frame", FIRST_PINNED,
                            LAST_PINNED, LAST_PINNED, 3);
    panels(c, 2, 320);
    draw_step(c, false, frame);
    draw_step(c, true, frame);
}
