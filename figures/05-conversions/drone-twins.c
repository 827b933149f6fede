/* A rotation in ROS, and the ways to hand it to Unity. */
#include "../01-vectors/readings.h"
#include "solids.h"

static const double REACH = 1.2;

static view *stage(canvas *c, const char *caption)
{
    view *v = space_view(c, ORIGIN, 1.12);
    title(v, "%s", caption);
    camera(v, PI + 0.45, 0.5);
    draw_circle(v, ORIGIN, Z_AXIS, 1.05, GUIDE | THIN);
    draw_arrow(v, xy(1.05, 0), xy(1.55, 0), GUIDE | THIN);
    return v;
}

/* The change takes the numbers' axes to those of the picture. */
static void draw_pose(view *v, tr_quat numbers, tr_mat3 change, style s)
{
    tr_quat pose = tr_quat_change_axes(numbers, change);
    draw_drone(v, ORIGIN, tr_quat_to_mat3(pose), 1, s);
    label_corner(v, SOUTH, s | SMALL, "$(%.2f, %.2f, %.2f, %.2f)$",
                 shown(numbers.x), shown(numbers.y), shown(numbers.z),
                 shown(numbers.w));
}

void figure(canvas *c)
{
    const char *const ways[] = {"axis converted",
                                "converted and reversed"};
    const tr_convention *ros = tr_convention_named("ros");
    const tr_convention *unity = tr_convention_named("unity");
    tr_mat3 there = tr_convention_change(ros, unity);
    tr_mat3 back = tr_convention_change(unity, ros);
    double angle =
        angle_slider(c, "angle", "$\\theta$", -PI, PI, PI / 2);
    bool reversed = choice(c, "conversion", ways, 2, 0);

    panels(c, 3, 270);
    view *v = stage(c, "the drone");
    tr_vec3 tip = drag_on_sphere(v, "axis", xyz(0, 0, REACH), ORIGIN,
                                 REACH, TURNING);
    tr_vec3 axis = tr_vec3_normalize(tip);
    tr_quat sent = tr_quat_from_axis_angle(axis, angle);
    draw_arrow(v, ORIGIN, tip, TURNING);
    label(v, xy(1.55, 0), NORTH, GUIDE | SMALL, "forward");
    draw_pose(v, sent, tr_mat3_identity(), GIVEN);

    draw_pose(stage(c, "numbers copied"), sent, back, RESULT);
    draw_pose(stage(c, reversed ? "converted and reversed"
                                : "axis converted"),
              reversed ? tr_quat_change_axes(sent, there)
                       : tr_quat_from_axis_angle(
                             tr_mat3_apply(there, axis), angle),
              back, reversed ? GIVEN : RESULT);
}
