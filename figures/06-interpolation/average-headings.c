/* Three headings, their average, and the scores that choose it. */
#include "circle.h"

enum { COUNT = 3 };

static tr_quat heading(double degrees)
{
    return on_circle(degrees * PI / 360);
}

static tr_vec3 score_at(double degrees, const tr_quat *p, int count)
{
    double score = 0;
    for (int i = 0; i < count; i++)
        score += pow(tr_quat_dot(heading(degrees), p[i]), 2);
    return xy(degrees, score);
}

static void draw_score(view *v, const tr_quat *p, int count, style s)
{
    for (int degrees = -90; degrees <= 270; degrees += 6)
        trace(v, score_at(degrees, p, count));
    draw_trace(v, s);
}

void figure(canvas *c)
{
    tr_quat p[COUNT], sum = {0, 0, 0, 0};
    panels(c, 2, 280);
    view *v = plane_view(c, -1.55, 1.55, -1.65, 1.35);
    double third = drag_angle(v, "third heading", ORIGIN, 1, 0, 2 * PI,
                              200 * PI / 180, GIVEN);
    const double degrees[COUNT] = {0, 100, third * 180 / PI};
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN);
    for (int i = 0; i < COUNT; i++) {
        p[i] = heading(degrees[i]);
        sum = tr_quat_add(
            sum,
            tr_quat_scale(p[i], copysign(1, tr_quat_dot(p[0], p[i]))));
        draw_arrow(v, ORIGIN, tr_quat_rotate(p[i], X_AXIS), GIVEN);
        label_tip(v, "$%.0f^\\circ$", degrees[i]);
    }
    tr_quat average = tr_quat_average(p, NULL, COUNT);
    tr_vec3 inner = xy(0.7, 0);
    draw_arrow(v, ORIGIN, tr_quat_rotate(average, inner),
               RESULT | THICK);
    label_key(v, xy(-1.55, -1.52), RESULT | THICK, "average");
    draw_arrow(v, ORIGIN, tr_quat_rotate(tr_quat_normalize(sum), inner),
               TURNING | DASHED);
    label_key(v, xy(-0.05, -1.52), TURNING | DASHED, "signed sum");

    plot_axis x = linear_axis(-90, 270, "heading in degrees");
    x.step = 90;
    v = plot_view(c, x, linear_axis(0, 3, "score"));
    for (int i = 0; i < COUNT; i++)
        draw_score(v, p + i, 1, GIVEN | THIN);
    draw_score(v, p, COUNT, RESULT);
    tr_vec3 peak =
        score_at(tr_quat_to_rotvec(average).z * 180 / PI, p, COUNT);
    draw_dot(v, peak, RESULT);
    label(v, peak, NORTH, RESULT, "total");
}
