/* Four turns about a book's own axes, whose angles add up to nothing. */
#include "canvas.h"

static void draw_pose(canvas *c, tr_quat q, const char *caption)
{
    view *v = space_view(c, ORIGIN, 0.72);
    title(v, "%s", caption);
    camera(v, -0.95, 0.45);
    draw_floor(v, xyz(0, 0, -0.56), 0.4, 0.2);
    draw_book(v, ORIGIN, tr_quat_to_mat3(q), 1.1, GIVEN);
}

void figure(canvas *c)
{
    double time = timeline(c, "time", "seconds", 0, 4, 4, 8);
    double angle =
        angle_slider(c, "each angle", "each angle", 0, PI / 2, PI / 2);
    const tr_vec3 axes[] = {
        {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
    const char *captions[] = {"about $x$", "about $y$",
                              "back about $x$", "back about $y$"};
    tr_quat q = tr_quat_identity();

    panels(c, 5, 170);
    draw_pose(c, q, "start");
    for (int i = 0; i < 4; i++) {
        double done = fmin(fmax(time - i, 0), 1);
        q = tr_quat_integrate_body(q, axes[i], done * angle);
        draw_pose(c, q, captions[i]);
    }
}
