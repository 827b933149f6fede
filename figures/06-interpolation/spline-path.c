/* A camera's line of sight, by slerp and by the spline. */
#include "camera-keys.h"
#include "solids.h"

static tr_vec3 aim(tr_quat q)
{
    return tr_quat_rotate(q, X_AXIS);
}

/* Dragging swings a key to its new aim, and does not twist it. */
static tr_quat drag_key(view *v, tr_quat usual)
{
    tr_vec3 at =
        drag_on_sphere(v, "second key", aim(usual), ORIGIN, 1, GIVEN);
    return tr_quat_mul(tr_quat_between(aim(usual), at), usual);
}

static void mark_keys(view *v, const tr_key *keys)
{
    const label_side sides[] = {SOUTH, NORTH_WEST, SOUTH_EAST,
                                SOUTH_EAST, WEST};
    for (int i = 0; i < KEY_COUNT; i++) {
        draw_dot(v, aim(keys[i].q), GIVEN | DIAMOND);
        label(v, aim(keys[i].q), sides[i], GIVEN, "%g s", keys[i].time);
    }
}

static void draw_path(view *v, const tr_key *keys, bool smooth, style s)
{
    for (int i = 0; i <= 30 * CLIP_SECONDS; i++) {
        tr_vec3 at = aim(between_keys(keys, smooth, i / 30.0));
        trace(v, at);
        if (smooth && i % 3 == 0)
            draw_dot(v, at, RESULT | SMALL);
    }
    draw_trace(v, s);
}

static void draw_camera(view *v, tr_quat q, style s)
{
    tr_mat3 m = tr_quat_to_mat3(q);
    draw_box(v, ORIGIN, m, xyz(0.16, 0.42, 0.26), GUIDE);
    draw_box(v, tr_quat_rotate(q, xy(0.17, 0)), m,
             xyz(0.18, 0.17, 0.17), s);
    draw_box(v, tr_quat_rotate(q, xyz(0, 0, 0.16)), m,
             xyz(0.14, 0.14, 0.06), GUIDE);
    draw_segment(v, tr_quat_rotate(q, xy(0.26, 0)), aim(q), INK | THIN);
    draw_dot(v, aim(q), INK | THICK);
}

void figure(canvas *c)
{
    const char *const methods[] = {"slerp", "spline"};
    double time = timeline(c, "time", "seconds", 0, CLIP_SECONDS, 0.4,
                           CLIP_SECONDS);
    bool smooth = choice(c, "method", methods, 2, 1);
    panels(c, 1, 410);
    view *v = space_view(c, ORIGIN, 1.03);
    camera(v, 1.05, -0.16);
    tr_key keys[KEY_COUNT];
    for (int i = 0; i < KEY_COUNT; i++)
        keys[i] = camera_key(i);
    keys[1].q = drag_key(v, keys[1].q);
    draw_sphere(v, ORIGIN, 1, SKY);
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN | FAINT);
    draw_path(v, keys, false, GIVEN | THIN | DASHED);
    draw_path(v, keys, true, RESULT | THIN);
    mark_keys(v, keys);
    draw_camera(v, between_keys(keys, smooth, time),
                smooth ? RESULT : GIVEN);
}
