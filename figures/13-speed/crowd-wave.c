/* Rows of spectators, all posed by one call of the batch slerp. */
#include "solids.h"

/* Each has two joints, the shoulders. */
enum {
    ROWS = 2,
    SEATS = 7,
    PEOPLE = ROWS * SEATS,
    JOINTS = 2 * PEOPLE
};

static const double STEP = 1.5;

static void set_key(float parts[4][JOINTS], int i, tr_quat q)
{
    parts[0][i] = (float)q.w;
    parts[1][i] = (float)q.x;
    parts[2][i] = (float)q.y;
    parts[3][i] = (float)q.z;
}

static tr_vec3 seat_of(int who)
{
    int row = who / SEATS;
    return xyz(-1.3 * row, 1.2 * (who % SEATS + 0.5 * row), STEP * row);
}

static double side_of(int joint)
{
    return joint % 2 ? 1 : -1;
}

/* Six solids, where draw_person would take three times as many. */
static void draw_spectator(view *v, int who, tr_quats q)
{
    static const style shirts[] = {BLUE, ORANGE, SKY, GREEN, RED};
    style shirt = shirts[who % 5];
    tr_vec3 feet = seat_of(who);
    for (int i = 2 * who; i < 2 * who + 2; i++) {
        tr_quat pose = tr_quat_make(q.w[i], q.x[i], q.y[i], q.z[i]);
        tr_vec3 out = along(feet, 0.07 * side_of(i), Y_AXIS);
        tr_vec3 shoulder =
            tr_vec3_add(feet, xyz(0, 0.16 * side_of(i), 1.2));
        draw_rod(v, along(out, 0.07, Z_AXIS), along(out, 0.7, Z_AXIS),
                 0.052, GREY);
        draw_rod(v, shoulder,
                 along(shoulder, -0.55, tr_quat_rotate(pose, Z_AXIS)),
                 0.052, shirt);
    }
    draw_rod(v, along(feet, 0.8, Z_AXIS), along(feet, 1.14, Z_AXIS),
             0.15, shirt);
    draw_ball(v, along(feet, 1.46, Z_AXIS), 0.14, shirt);
}

void figure(canvas *c)
{
    double crest = timeline(c, "crest", "the wave", -3, 11, 3.9, 5);
    float a[4][JOINTS], b[4][JOINTS], t[JOINTS];
    for (int i = 0; i < JOINTS; i++) {
        tr_vec3 axis = tr_vec3_normalize(xy(side_of(i), -0.6));
        set_key(a, i, tr_quat_from_axis_angle(axis, 0.2));
        set_key(
            b, i,
            tr_quat_from_axis_angle(axis, 2.75 + 0.15 * sin(7.0 * i)));
        t[i] = (float)exp(-pow(seat_of(i / 2).y - crest, 2) / 4);
    }
    tr_quats q = {a[0], a[1], a[2], a[3]};
    tr_batch_slerp(q, q, (tr_quats){b[0], b[1], b[2], b[3]}, t, JOINTS);

    panels(c, 1, 270);
    view *v = space_view(c, xyz(-0.65, 3.9, 1.6), 2.05);
    camera(v, 0.12, 0.2);
    for (int row = 0; row < ROWS; row++)
        draw_parallelogram(v, xyz(-1.3 * row - 0.5, -0.45, STEP * row),
                           X_AXIS, xy(0, 8.7), GUIDE | NO_EDGE);
    for (int who = 0; who < PEOPLE; who++)
        draw_spectator(v, who, q);
}
