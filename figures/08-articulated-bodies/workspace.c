/* What two links can reach, and how, without limits and with them. */
#include "posed.h"

enum { STEPS = 90 };

static void trace_edge(view *v, tr_vec3 from, tr_vec3 to)
{
    for (int i = 0; i <= STEPS; i++) {
        tr_vec3 pose =
            along(from, (double)i / STEPS, tr_vec3_sub(to, from));
        trace(v, flat_tip(pose.x, pose.y));
    }
}

static bool within(double angle, tr_range range)
{
    angle = remainder(angle, 2 * PI);
    return range.lower <= angle && angle <= range.upper;
}

static void draw_legal_poses(view *v, tr_range shoulder, tr_range elbow)
{
    const char *counts[] = {"no pose", "one pose", "two poses"};
    tr_vec3 target = drag_point(v, "target", xy(1.2, 2), GOAL);
    tr_real theta[2][2];
    int count = usual_poses(target, theta), legal = 0;
    for (int i = 0; i < count; i++) {
        if (within(theta[i][0], shoulder) &&
            within(theta[i][1], elbow)) {
            draw_flat(v, theta[i], 2, i ? RESULT : GIVEN);
            legal++;
        }
    }
    draw_target(v, target, GOAL);
    label_corner(v, SOUTH_WEST, INK, "%s", counts[legal]);
}

/* With the elbow on one side, the edge of the workspace is the image
   of the edge of the box of legal poses. */
static void draw_workspace(canvas *c, tr_range shoulder, tr_range elbow,
                           style s, const char *caption)
{
    view *v = plane_view(c, -3.3, 3.3, -3.6, 3.2);
    title(v, "%s", caption);
    double least = fmax(elbow.lower, 0);
    const tr_vec3 box[] = {xy(shoulder.lower, least),
                           xy(shoulder.upper, least),
                           xy(shoulder.upper, elbow.upper),
                           xy(shoulder.lower, elbow.upper)};
    for (int i = 0; i < 4; i++)
        trace_edge(v, box[i], box[(i + 1) % 4]);
    draw_closed_trace(v, PLANE | FILLED | s);
    for (int i = 0; i < 2; i++)
        draw_circle(v, ORIGIN, Z_AXIS, flat_tip(0, i * PI).x,
                    GUIDE | THIN | DASHED);
    draw_base(v, ORIGIN, GUIDE);
    draw_legal_poses(v, shoulder, elbow);
}

void figure(canvas *c)
{
    panels(c, 2, 300);
    draw_workspace(c, (tr_range){-PI, PI}, (tr_range){-PI, PI}, NO_EDGE,
                   "free");
    draw_workspace(c, (tr_range){-PI / 6, 2 * PI / 3},
                   (tr_range){0, 5 * PI / 6}, THIN, "with limits");
}
