/* The pose solvers against those of release 1.0.0, whose names
   frame/released.sh has changed. */
#include "ik-jobs.h"

#ifndef BUILD_NAME /* the compiler and the precision */
#define BUILD_NAME "unnamed"
#endif

plain_solver released_ik_solve;
tuned_solver released_ik_solve_tuned;
bool released_ik_prepare(tr_ik_plan *, const tr_ik_task *);

static tr_ik_plan released_plan;

static void run_released_plain(const void *input, void *answers)
{
    (void)input, (void)answers;
    solve_plainly(released_ik_solve);
}

static void run_released_tuned(const void *input, void *answers)
{
    (void)input, (void)answers;
    solve_tuned(released_ik_solve_tuned, &released_plan);
}

/* As along a path: each coordinate starts within 0.05 of an answer. */
static void start_nearby(void)
{
    random_source r = random_seeded(5);
    for (int i = 0; i < poses.count; i++) {
        tr_real *start = poses.starts + i * poses.n;
        for (int k = 0; k < poses.n; k++) {
            tr_range range = poses.arm.limits[k];
            start[k] = random_between(&r, range.lower, range.upper);
        }
        poses.targets[i] = tr_body_tip(&poses.arm, start, poses.n);
        for (int k = 0; k < poses.n; k++)
            start[k] += random_between(&r, -0.05, 0.05);
        tr_body_clamp(&poses.arm, start);
    }
}

int main(void)
{
    for (int robot = 0; robot < ROBOTS; robot++) {
        const char *job = choose_poses(robot, 300);
        race_duel((duel){job, "-plain-" BUILD_NAME, "1.0.0", run_plain,
                         run_released_plain, judge_poses, poses.count,
                         false});
        choose_poses(robot, 1000);
        released_ik_prepare(&released_plan, &poses.task);
        start_nearby();
        race_duel((duel){job, "-near-" BUILD_NAME, "1.0.0", run_tuned,
                         run_released_tuned, judge_poses, poses.count,
                         false});
    }
    return 0;
}
