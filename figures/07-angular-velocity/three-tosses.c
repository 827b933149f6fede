/* One book, tossed about each of its three axes. */
#include "canvas.h"
#include "support/motions.h"

static const double SPEED = 10, STEP = 0.01;

/* It also spins about the other two axes, at this fraction of the speed. */
static tr_tumble toss(tr_vec3 axis, double error)
{
    tr_vec3 m = tossed_book().moments;
    tr_vec3 stray = tr_vec3_sub(xyz(1, 1, 1), axis);
    tr_vec3 rate = tr_vec3_scale(along(axis, error, stray), SPEED);
    return (tr_tumble){m,
                       xyz(m.x * rate.x, m.y * rate.y, m.z * rate.z)};
}

static void draw_toss(view *v, tr_vec3 axis, double error, double time)
{
    tr_tumble book = toss(axis, error);
    tr_quat q = tr_quat_between(book.momentum, Z_AXIS);
    book.momentum = tr_quat_rotate(q, book.momentum);

    draw_segment(v, xyz(0, 0, -1.2), xyz(0, 0, 1.2),
                 GUIDE | THIN | DASHED);
    trace(v, tr_quat_rotate(q, axis));
    for (int i = 0; i * STEP < time; i++) {
        q = tr_tumble_step(book, q, fmin(STEP, time - i * STEP));
        trace(v, tr_quat_rotate(q, axis));
    }
    trace(v, tr_quat_rotate(q, axis));
    draw_trace(v, TURNING | THIN);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), 1.1, GIVEN);
    draw_arrow(v, ORIGIN, tr_quat_rotate(q, axis), RESULT);
}

void figure(canvas *c)
{
    const char *names[] = {"through the covers", "along the spine",
                           "along the lines of print"};
    const tr_vec3 axes[] = {Z_AXIS, Y_AXIS, X_AXIS};
    double time = timeline(c, "time", "seconds", 0, 3, 1.05, 15);
    double error = slider(c, "error in the toss", "error in the toss",
                          0, 0.2, 0.08);

    panels(c, 3, 260);
    for (int i = 0; i < 3; i++) {
        view *v = space_view(c, ORIGIN, 1.08);
        title(v, "%s", names[i]);
        draw_toss(v, axes[i], error, time);
    }
}
