/* One point beside a drone, in the axes of ROS and of another program. */
#include "../01-vectors/readings.h"
#include "solids.h"

static view *stage(canvas *c, const char *caption)
{
    view *v = space_view(c, xyz(0, 0, 0.2), 1.3);
    title(v, "%s", caption);
    camera(v, -0.65, 0.42);
    draw_drone(v, ORIGIN, tr_mat3_identity(), 0.85, GUIDE);
    return v;
}

/* The point is reached by going along each of the axes in turn. */
static void draw_point(view *v, tr_mat3 axes, tr_vec3 p,
                       const char *name)
{
    draw_frame(v, ORIGIN, axes, 1.2, 0, "$\\e?$");
    tr_vec3 at = tr_mat3_apply(axes, p), foot = xy(at.x, at.y);
    draw_polyline(v, (tr_vec3[]){xy(at.x, 0), foot, xy(0, at.y)}, 3,
                  GUIDE | THIN | DASHED);
    draw_segment(v, foot, at, GUIDE | THIN | DASHED);
    draw_dot(v, at, GOAL | THICK);
    label_corner(v, SOUTH, INK, "$%s = (%.2f, %.2f, %.2f)$", name,
                 shown(p.x), shown(p.y), shown(p.z));
}

void figure(canvas *c)
{
    const char *const names[] = {"unity", "unreal", "godot", "gltf"};
    const char *const buttons[] = {"Unity", "Unreal", "Godot", "glTF"};
    const char *const titles[] = {
        "Unity (left-handed)", "Unreal (left-handed)", "Godot", "glTF"};
    int chosen = choice(c, "program", buttons, 4, 0);
    const tr_convention *ros = tr_convention_named("ros");
    const tr_convention *other = tr_convention_named(names[chosen]);

    panels(c, 2, 310);
    view *v = stage(c, "ROS");
    tr_vec3 p = drag_in_box(v, "point", xyz(0.9, 0.5, 0.8),
                            xyz(-1, -1, -0.3), xyz(1, 1, 1), GOAL);
    draw_point(v, tr_mat3_identity(), p, "\\vv");
    draw_point(
        stage(c, titles[chosen]), tr_convention_change(other, ros),
        tr_mat3_apply(tr_convention_change(ros, other), p), "C \\vv");
}
