/* The poses and chains that the solvers' benchmarks share, the ways of
   solving them, and a judge of the answers. */
#ifndef IK_JOBS_H
#define IK_JOBS_H

#include "frame/race.h"
#include "random.h"
#include "support/arms.h"
#include "support/contest.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ITEMS = 8192, ROBOTS = 3 };
static const double pose_tolerance = sizeof(tr_real) > 4 ? 1e-5 : 1e-4;
static const double chain_tolerance = CONTEST_BONES / 1000.0;

static struct {
    int count, n;
    arm_parts parts;
    tr_body arm;
    tr_ik_task task;
    tr_ik_plan plan;
    tr_transform targets[MOST_ITEMS];
    tr_real starts[7 * MOST_ITEMS], theta[7 * MOST_ITEMS];
    tr_ik_result results[MOST_ITEMS];
} poses;

static struct {
    int count;
    contest_problem starts[MOST_ITEMS], now[MOST_ITEMS];
    tr_chain chains[MOST_ITEMS];
    tr_vec3 targets[MOST_ITEMS];
    tr_status statuses[MOST_ITEMS];
} chains;

/* Random lawful poses, each to be found from the middle of the ranges.
   Returns the robot's name. */
static inline const char *choose_poses(int robot, int count)
{
    const char *const names[ROBOTS] = {"ik-ur5", "ik-panda", "ik-iiwa"};
    tr_body (*const arms[])(arm_parts *) = {arm_ur5, arm_panda,
                                            arm_iiwa};
    random_source r = random_seeded(13);
    poses.arm = arms[robot](&poses.parts);
    int n = poses.n = poses.arm.coordinate_count;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < n; k++) {
            tr_range range = poses.arm.limits[k];
            poses.theta[k] =
                random_between(&r, range.lower, range.upper);
            poses.starts[i * n + k] = (range.lower + range.upper) / 2;
        }
        poses.targets[i] = tr_body_tip(&poses.arm, poses.theta, n);
    }
    poses.count = count;
    poses.task = tr_ik_pose(&poses.arm, n, poses.targets[0]);
    poses.task.position_tolerance = pose_tolerance;
    poses.task.angle_tolerance = pose_tolerance;
    tr_ik_prepare(&poses.plan, &poses.task);
    return names[robot];
}

static inline const char *choose_chains(int kind, int count)
{
    chains.count = count;
    for (int i = 0; i < count; i++) {
        contest_problem *p = &chains.now[i];
        chains.starts[i] = contest_make(kind, i, 1);
        chains.chains[i] = (tr_chain){p->p, p->d, CONTEST_BONES};
        chains.targets[i] = chains.starts[i].target;
    }
    return kind == WITHIN_0_9 ? "fabrik-0.9" : "fabrik-0.99";
}

static inline void reset_poses(void)
{
    memcpy(poses.theta, poses.starts,
           sizeof(tr_real) * poses.n * poses.count);
}

static inline void reset_chains(void)
{
    memcpy(chains.now, chains.starts,
           sizeof *chains.now * chains.count);
}

typedef tr_ik_result plain_solver(const tr_ik_task *, tr_real *,
                                  tr_transform *, tr_real *);
typedef tr_ik_result tuned_solver(const tr_ik_plan *, tr_transform,
                                  tr_real *);

static inline void solve_plainly(plain_solver *solve)
{
    tr_transform world[8];
    tr_real work[TR_IK_WORK(7)];
    tr_ik_task task = poses.task;
    reset_poses();
    for (int i = 0; i < poses.count; i++) {
        task.target = poses.targets[i];
        solve(&task, poses.theta + i * poses.n, world, work);
    }
}

static inline void solve_tuned(tuned_solver *solve,
                               const tr_ik_plan *plan)
{
    reset_poses();
    for (int i = 0; i < poses.count; i++)
        solve(plan, poses.targets[i], poses.theta + i * poses.n);
}

static inline void run_plain(const void *input, void *answers)
{
    (void)input, (void)answers;
    solve_plainly(tr_ik_solve);
}

static inline void run_tuned(const void *input, void *answers)
{
    (void)input, (void)answers;
    solve_tuned(tr_ik_solve_tuned, &poses.plan);
}

static inline void run_pose_batch(const void *input, void *answers)
{
    (void)input, (void)answers;
    reset_poses();
    tr_batch_ik(poses.results, poses.theta, &poses.plan, poses.targets,
                poses.count);
}

static inline void run_chain_batch(const void *input, void *answers)
{
    (void)input, (void)answers;
    reset_chains();
    tr_batch_fabrik(chains.statuses, chains.chains, chains.targets,
                    chain_tolerance, MOST_SWEEPS, chains.count);
}

/* Each solves again, by the runner that is its input, since entrants
   share their room. An answer is 1, or NaN for a miss. */
static inline void judge_poses(const void *input, void *answers)
{
    (*(race_runner *const *)input)(NULL, NULL);
    for (int i = 0; i < poses.count; i++) {
        tr_real *theta = poses.theta + i * poses.n;
        tr_transform got = tr_body_tip(&poses.arm, theta, poses.n);
        tr_transform due = poses.targets[i];
        double miss = tr_vec3_distance(got.position, due.position);
        double turn = tr_quat_angle_between(got.rotation, due.rotation);
        bool reached = miss <= pose_tolerance &&
                       turn <= pose_tolerance &&
                       !tr_body_clamp(&poses.arm, theta);
        ((double *)answers)[i] = reached ? 1 : NAN;
    }
}

static inline void judge_chains(const void *input, void *answers)
{
    (*(race_runner *const *)input)(NULL, NULL);
    for (int i = 0; i < chains.count; i++) {
        tr_vec3 tip = chains.now[i].p[CONTEST_BONES];
        double miss = tr_vec3_distance(tip, chains.targets[i]);
        ((double *)answers)[i] = miss <= chain_tolerance ? 1 : NAN;
    }
}

typedef struct {
    const char *job, *variant, *peer_name;
    race_runner *ours, *peer, *judge;
    int count;
    bool by_wall_clock;
} duel;

static inline void race_duel(duel d)
{
    char name[40];
    snprintf(name, sizeof name, "%s%s", d.job, d.variant);
    const race_entrant field[] = {
        {"turnreach", d.ours, &d.ours, d.judge, false},
        {d.peer_name, d.peer, &d.peer, d.judge, false}};
    race_field((race_rules){name, d.count, d.count, 0, d.by_wall_clock},
               field, 2);
}

#endif
