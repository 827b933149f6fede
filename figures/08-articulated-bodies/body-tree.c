/* A person as a tree of joints, beside its array. */
#include "posed.h"
#include "solids.h"

enum { HIPS, CHEST, HEAD, ELBOW, HAND, TORCH = 11, COUNT };

/* Each local transform is a position and an angle in degrees. */
static const struct {
    const char *name;
    int parent;
    double x, y, angle, thickness;
    label_side side;
} joints[COUNT] = {{"hips", -1, 0, 0, 5, 0, EAST},
                   {"chest", 0, 0, 1.45, -15, 0.27, NORTH_WEST},
                   {"head", 1, 0, 0.72, 0, 0.1, EAST},
                   {"left elbow", 1, 1, -0.15, 60, 0.13, SOUTH},
                   {"left hand", 3, 0.85, 0, 20, 0.11, EAST},
                   {"right elbow", 1, -0.75, -0.7, 20, 0.13, WEST},
                   {"right hand", 5, -0.35, -0.75, -35, 0.11, SOUTH},
                   {"left knee", 0, 0.4, -1.15, -10, 0.18, EAST},
                   {"left foot", 7, 0.1, -1.1, 5, 0.14, EAST},
                   {"right knee", 0, -0.45, -1.1, 10, 0.18, WEST},
                   {"right foot", 9, -0.35, -1.05, -15, 0.14, WEST},
                   {"torch", 6, -0.6, 0, 0, 0.07, NORTH}};

static style style_of(int joint)
{
    for (int i = HAND; i >= 0; i = joints[i].parent)
        if (i == joint)
            return RESULT;
    return GIVEN;
}

static double degrees_of(tr_transform t)
{
    return round(2 * atan2(t.rotation.z, t.rotation.w) * 180 / PI) +
           0.0;
}

static void draw_body(canvas *c, const tr_transform *world)
{
    view *v = plane_view(c, -2.2, 2.5, -2.5, 2.6);
    for (int i = COUNT - 1; i > 0; i--)
        draw_rod(v, world[joints[i].parent].position, world[i].position,
                 joints[i].thickness, style_of(i));
    draw_ball(v, world[HEAD].position, 0.33, GIVEN);
    for (int i = HAND; i >= 0; i = joints[i].parent)
        trace(v, world[i].position);
    draw_trace(v, INK);
    for (int i = 0; i < COUNT; i++) {
        tr_vec3 at = world[i].position;
        double clear = i <= HEAD ? 0.32 : 0.13;
        draw_dot(v, at, INK | HOLLOW | SMALL);
        label(v, along(at, clear, polar(1, joints[i].side * PI / 4)),
              joints[i].side, INK, "$%d$", i);
    }
}

static void draw_array(canvas *c, const tr_transform *local,
                       const tr_transform *world)
{
    view *v = plane_view(c, 0, 5.4, -2.5, 2.6);
    label(v, xy(0.4, 2.45), CENTRE, INK | SMALL, "joint");
    label(v, xy(3, 2.45), CENTRE, INK | SMALL, "parent");
    label(v, xy(4.35, 2.45), WEST, INK | SMALL, "$L$");
    label(v, xy(5.4, 2.45), WEST, INK | SMALL, "$W$");
    draw_segment(v, xy(0, 2.2), xy(5.4, 2.2), GUIDE | THIN);
    for (int i = 0; i < COUNT; i++) {
        double y = 1.95 - 0.39 * i;
        style s = style_of(i) | SMALL;
        label(v, xy(0.6, y), WEST, s, "$%d$", i);
        label(v, xy(0.65, y), EAST, s, "%s", joints[i].name);
        label(v, xy(3.3, y), WEST, s, "$%d$", joints[i].parent);
        label(v, xy(4.5, y), WEST, s, "$%.0f^\\circ$",
              degrees_of(local[i]));
        label(v, xy(5.5, y), WEST, s, "$%.0f^\\circ$",
              degrees_of(world[i]));
    }
}

void figure(canvas *c)
{
    int parents[COUNT];
    tr_transform local[COUNT], world[COUNT];
    for (int i = 0; i < COUNT; i++) {
        double angle = joints[i].angle * PI / 180;
        double play = i == ELBOW ? PI / 3 : PI / 9;
        if (i == HIPS || i == CHEST || i == ELBOW)
            angle = angle_slider(c, joints[i].name, joints[i].name,
                                 angle - play, angle + play, angle);
        parents[i] = joints[i].parent;
        /* Whole degrees, so that the columns add up as printed. */
        local[i] = flat_transform(round(angle * 180 / PI) * PI / 180,
                                  xy(joints[i].x, joints[i].y));
    }
    tr_transform_tree(parents, local, COUNT, world);

    panels(c, 2, 310);
    panel_share(c, 0.47);
    draw_body(c, world);
    draw_array(c, local, world);
}
