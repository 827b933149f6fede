/* The tuned pose solver against KDL's, the batches against their own
   solvers one at a time, and the parts of the plain solver's step. */
#include "ik-jobs.h"
#include "peers/ik-kdl.h"

static kdl_solver *kdl;

static void run_kdl(const void *input, void *answers)
{
    (void)input, (void)answers;
    reset_poses();
    for (int i = 0; i < poses.count; i++)
        kdl_solve(kdl, poses.targets[i], poses.theta + i * poses.n);
}

static void run_chains_singly(const void *input, void *answers)
{
    (void)input, (void)answers;
    int sweeps;
    reset_chains();
    for (int i = 0; i < chains.count; i++)
        sweep_until(sweep_fabrik, chains.chains[i], chains.targets[i],
                    chain_tolerance, &sweeps);
}

static void race_robot(int robot)
{
    const char *job = choose_poses(robot, 1000), *peer = "KDL LMA";
    kdl = kdl_solver_new(&poses.arm, pose_tolerance);
    race_duel((duel){job, "", peer, run_tuned, run_kdl, judge_poses,
                     poses.count, false});
    race_duel((duel){job, "-plain", peer, run_plain, run_kdl,
                     judge_poses, poses.count, false});
    kdl_solver_free(kdl);
    choose_poses(robot, 4096);
    race_duel((duel){job, "-batch", "one at a time", run_pose_batch,
                     run_tuned, judge_poses, poses.count, false});
}

enum { POSE, ERROR, JACOBIAN, STEP, PARTS, PART_ITEMS = 64 };

/* Each part works on what the one before it left. */
static void run_part(const void *input, void *answers)
{
    static tr_transform world[PART_ITEMS][7];
    static tr_real e[PART_ITEMS][6], J[PART_ITEMS][36],
        step[PART_ITEMS][6];
    tr_real work[TR_MATRIX_WORK(6, 6)];
    int part = *(const int *)input;
    for (int i = 0; i < PART_ITEMS; i++) {
        if (part == POSE)
            tr_body_pose(&poses.arm, poses.theta + 6 * i, world[i]);
        else if (part == ERROR)
            tr_transform_error(world[i][6], poses.targets[i + 1], e[i]);
        else if (part == JACOBIAN)
            tr_body_jacobian(&poses.arm, world[i], 6, J[i]);
        else
            tr_step_damped((tr_matrix){6, 6, J[i]}, e[i], 0.1, step[i],
                           work);
        ((double *)answers)[i] = step[i][0];
    }
}

static void race_parts(void)
{
    const char *const names[PARTS] = {"ik-part-pose", "ik-part-error",
                                      "ik-part-jacobian",
                                      "ik-part-step"};
    choose_poses(0, PART_ITEMS + 1);
    run_tuned(NULL, NULL);
    for (int part = 0; part < PARTS; part++)
        race((race_case){.name = names[part],
                         .ours = run_part,
                         .input = &part,
                         .items = PART_ITEMS,
                         .answer_count = PART_ITEMS});
}

int main(void)
{
    for (int robot = 0; robot < ROBOTS; robot++)
        race_robot(robot);
    for (int kind = WITHIN_0_9; kind <= AT_0_99; kind++) {
        const char *job = choose_chains(kind, 1024);
        race_duel((duel){job, "-batch", "one at a time",
                         run_chain_batch, run_chains_singly,
                         judge_chains, chains.count, false});
    }
    race_parts();
    return 0;
}
