/* The knee sets the distance, and the hip the direction. */
#include "leg.h"

static view *stage(canvas *c, const char *caption)
{
    view *v = plane_view(c, -0.95, 1.35, -2.05, 0.2);
    title(v, "%s", caption);
    return v;
}

/* The foot is carried along by the shin. */
static void draw_leg(view *v, const tr_vec3 p[3], style s)
{
    tr_vec3 down = tr_vec3_sub(p[2], p[1]),
            ahead = tr_vec3_cross(Z_AXIS, down);
    tr_vec3 heel = along(p[2], 0.08, down);
    side_leg leg = {p[0], p[1], p[2], heel, along(heel, 0.3, ahead)};
    draw_lone_leg(v, leg, 0.8 * LEG_OWNER_HEIGHT, s);
    for (int i = 0; i < 3 && !(s & FAINT); i++)
        draw_dot(v, p[i], SMALL | ON_TOP);
}

static void label_triangle(view *v, const tr_vec3 p[3])
{
    tr_vec3 thigh = p[1], shin = tr_vec3_sub(p[2], thigh);
    label(v, xy(0.35, -0.4), EAST, GIVEN, "$a$");
    label(v, xy(0.19, -1.7), EAST, GIVEN, "$b$");
    draw_segment(v, ORIGIN, p[2], DASHED | THIN);
    label_line(v, 0.5, WEST, "$s$");
    draw_segment(v, thigh, along(thigh, 0.7, thigh), GUIDE | THIN);
    draw_arc(v, thigh, thigh, shin, 0.4, TURNING | THIN);
    label(v, xy(0.43, -1.33), SOUTH, TURNING, "$\\delta$");
}

void figure(canvas *c)
{
    panels(c, 3, 240);
    view *views[3];
    views[0] = stage(c, "as animated");
    views[1] = stage(c, "bend the knee");
    views[2] = stage(c, "rotate the hip");
    tr_vec3 target = drag_in_box(views[2], "target", xy(0.9, -1),
                                 xy(-0.3, -1.85), xy(0.95, -0.9), GOAL);
    tr_vec3 before[3], after[3];
    plant_flat(0.8, target, 0, 0, before);
    double bend = plant_flat(0.8, target, 1, 0, after);
    double distance = tr_vec3_length(target);
    tr_vec3 thigh = before[1];
    const tr_vec3 bent[] = {
        ORIGIN, thigh,
        tr_vec3_add(thigh, tr_vec3_turn(thigh, Z_AXIS, -bend))};

    draw_leg(views[0], before, GIVEN);
    label_triangle(views[0], before);

    draw_leg(views[1], before, GIVEN | FAINT);
    draw_leg(views[1], bent, RESULT);
    draw_arc(views[1], ORIGIN, tr_vec3_turn(bent[2], Z_AXIS, -0.15),
             tr_vec3_turn(target, Z_AXIS, 0.15), distance,
             DASHED | THIN);

    draw_leg(views[2], bent, RESULT | FAINT);
    draw_leg(views[2], after, RESULT);
    if (tr_vec3_angle(bent[2], target) > 0.15)
        draw_arc(views[2], ORIGIN, bent[2], target, distance,
                 TURNING | THIN | ARROW);
    for (int i = 0; i < 3; i++)
        draw_target(views[i], target, GOAL);
}
