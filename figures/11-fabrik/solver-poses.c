/* Every solver of the comparison, given one start and one target. */
#include "poses.h"
#include "support/contest.h"

#include <string.h>

static void draw_entrant(canvas *c, const char *name,
                         contest_entrant entrant, tr_vec3 target)
{
    const pose start = curved(CONTEST_BONES, 1.75, -0.07);
    view *v = plane_view(c, -2, 8.8, -0.4, 10.2);
    title(v, "%s", name);
    contest_problem problem = {.target = target};
    memcpy(problem.p, start.p, sizeof problem.p);
    memcpy(problem.d, start.d, sizeof problem.d);
    int count = contest_solve(&problem, entrant);

    draw_arc(v, ORIGIN, polar(1, 0.5), Y_AXIS, CONTEST_BONES,
             GUIDE | DOTTED | THIN);
    draw_polyline(v, start.p, CONTEST_BONES + 1, GIVEN | FAINT);
    draw_polyline(v, problem.p, CONTEST_BONES + 1, RESULT);
    for (int i = 0; i <= CONTEST_BONES; i++)
        draw_dot(v, problem.p[i], RESULT | SMALL);
    draw_target(v, target, GOAL | SMALL);
    label(v, xy(5, 0.6), CENTRE, 0, count < 0 ? "$> %d$" : "$%d$",
          count < 0 ? MOST_SWEEPS : count);
}

void figure(canvas *c)
{
    const char *names[CONTEST_ENTRANTS] = {
        "FABRIK",        "CCD", "transpose",  "damped",
        "pseudoinverse", "LM",  "accelerated"};
    /* A few stops, since CCD's hook varies wildly with the target. */
    const char *stops[] = {"0.64 of the reach", "0.9", "0.99", "0.999"};
    const double distances[] = {6.4, 9, 9.9, 9.99};
    double distance = distances[choice(c, "distance", stops, 4, 0)];
    rare_label(c, "$> 0$");
    panels(c, 4, 185);
    for (int i = 0; i < CONTEST_ENTRANTS; i++)
        draw_entrant(c, names[i], contest_entrants[i],
                     polar(distance, 0.675));
}
