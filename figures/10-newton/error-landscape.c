/* The poses of the two-link arm, and the map of their costs. */
#include "landscape.h"

static const style colours[] = {BLUE, GREEN};
static const char *const names[] = {"$A$", "$B$"};

static void draw_poses(view *v, tr_real answers[2][2], int count)
{
    draw_rig(v, two_link_rig(0, 0), GUIDE);
    label(v, xy(2, 0.16), NORTH, GUIDE, "$S$");
    for (int i = 0; i < count; i++) {
        rig *r = planar_rig(2, answers[i]);
        draw_rig(v, r, colours[i]);
        label(v, along(r->world[1].position, i ? 0.1 : -0.1, Y_AXIS),
              i ? NORTH : SOUTH, colours[i], "%s", names[i]);
    }
}

static void tint_hollows(view *v, tr_vec3 target)
{
    for (int bend = -1; bend <= 1; bend += 2) {
        trace_miss(v, target, 0.5, bend, 1, 0);
        trace_miss(v, target, 0.5, bend, -1, 0);
        draw_closed_trace(v, GOAL | FILLED | NO_EDGE);
    }
}

static void draw_level_places(view *v, tr_real answers[2][2], int count)
{
    for (int i = 0; i < count; i++) {
        tr_vec3 at = xy(answers[i][0], answers[i][1]);
        draw_dot(v, at, colours[i]);
        label(v, at, i ? SOUTH : NORTH, INK, "%s", names[i]);
    }
    for (int i = -1; i <= 1; i++)
        for (int j = -1; j <= 1; j++)
            if (i || j)
                draw_dot(v, xy(i * PI, j * PI),
                         j ? DIAMOND : RED | SQUARE);
    draw_dot(v, ORIGIN, count ? DIAMOND : INK);
    label(v, ORIGIN, EAST, INK, "$S$");
}

void figure(canvas *c)
{
    panels(c, 2, 340);
    panel_share(c, 0.44);
    view *v = plane_view(c, -0.25, 2.55, -1.1, 1.1);
    tr_vec3 target = drag_in_box(v, "target", xy(1.5, 0), xy(0.6, 0),
                                 xy(2.4, 0), GOAL);
    tr_real answers[2][2];
    int count = arm_two_link_poses(1, 1, target, answers) == 2 ? 2 : 0;
    draw_poses(v, answers, count);
    draw_target(v, target, GOAL);

    v = whole_map(c);
    tint_hollows(v, target);
    draw_contours(v, target, 0.25, 13, GUIDE);
    draw_level_places(v, answers, count);
}
