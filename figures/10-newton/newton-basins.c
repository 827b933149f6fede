/* Where two methods end, from every start. */
#include "landscape.h"

enum { CELLS = 70 };
typedef enum { ELSEWHERE, AT_A, AT_B, AT_SUMMIT } ending;
static ending ends[CELLS][CELLS];

static ending by_elbow(const rig *r)
{
    return sin(r->theta[1]) > 0 ? AT_A : AT_B;
}

static ending by_newton(rig *r)
{
    landing kind = trial_newton(r, xy(1.5, 0), NULL);
    if (kind == AT_MINIMUM)
        return by_elbow(r);
    return kind == AT_MAXIMUM ? AT_SUMMIT : ELSEWHERE;
}

static ending by_one_descent(rig *r)
{
    tr_real work[TR_IK_WORK(2)];
    tr_ik_task task = tr_ik_point(&r->chain, 2, xy(1.5, 0));
    task.restarts = 0;
    tr_ik_result result = tr_ik_solve(&task, r->theta, r->world, work);
    return result.status == TR_REACHED ? by_elbow(r) : ELSEWHERE;
}

static int cell_of(double angle)
{
    return (int)fmin(fmax((angle / PI + 1) * CELLS / 2, 0), CELLS - 1);
}

static double ends_otherwise(double x, double y, const void *wanted)
{
    return ends[cell_of(x)][cell_of(y)] != *(const ending *)wanted;
}

/* Along every third diagonal of the cells. */
static void hatch(view *v, ending wanted, style s)
{
    const double cell = 2 * PI / CELLS;
    for (int rise = -CELLS; rise < CELLS; rise += 3) {
        int run = 0;
        for (int i = 0, j = rise; i <= CELLS; i++, j++) {
            if (i < CELLS && j >= 0 && j < CELLS &&
                ends[i][j] == wanted) {
                run++;
            } else if (run > 0) {
                tr_vec3 end = xy(i * cell - PI, j * cell - PI);
                draw_segment(v, along(end, -run * cell, xy(1, 1)), end,
                             s);
                run = 0;
            }
        }
    }
}

static void tint(view *v, ending wanted, int coats, style s)
{
    for (int coat = 0; coat < coats; coat++)
        shade_below(v, ends_otherwise, &wanted, 0.5, s);
}

static view *draw_basins(canvas *c, ending (*method)(rig *),
                         const char *name)
{
    view *v = whole_map(c);
    title(v, "%s", name);
    for (int i = 0; i < CELLS; i++)
        for (int j = 0; j < CELLS; j++)
            ends[i][j] =
                method(two_link_rig(PI * ((2.0 * i + 1) / CELLS - 1),
                                    PI * ((2.0 * j + 1) / CELLS - 1)));
    tint(v, AT_A, 1, BLUE);
    tint(v, AT_B, 1, GREEN);
    hatch(v, AT_B, GREEN | THIN);
    tint(v, AT_SUMMIT, 2, INK);
    tr_real answers[2][2];
    arm_two_link_poses(1, 1, xy(1.5, 0), answers);
    for (int i = 0; i < 2; i++) {
        tr_vec3 at = xy(answers[i][0], answers[i][1]);
        draw_dot(v, at, INK);
        label(v, at, i ? SOUTH : NORTH, INK, i ? "$B$" : "$A$");
    }
    return v;
}

void figure(canvas *c)
{
    panels(c, 2, 330);
    view *v = draw_basins(c, by_newton, "Newton");
    draw_dot(v, ORIGIN, INK | DIAMOND);
    label(v, ORIGIN, EAST, INK, "$S$");
    draw_dot(v, xy(-PI, 0), RED | SQUARE);
    draw_dot(v, xy(PI, 0), RED | SQUARE);
    draw_basins(c, by_one_descent, "Levenberg–Marquardt");
}
