/* The batch kernels against cglm, GLM and Eigen. A case's suffix marks
   a variant:

   -4m         4,000,000 elements, and also a memcpy of as many bytes
   -cached     that copy, at the usual 4096 elements
   -converted  includes splitting the rows and joining the answers
   -padded     with gaps between the arrays, against none
   -streamed   with streaming stores, against ordinary ones */
#include "crowd-entrant.h"
#include "support/command-line/memory.h"
#include "turnreach.h"

#include <stdio.h>
#include <string.h>

enum { SMALL = 4096, LARGE = 4000000, RIVALS = 4 };
static const rival *const rivals[RIVALS] = {
    &cglm_rival, &glm_rival, &glm_simd_rival, &eigen_rival};

static void race_as(const char *variant, const crowd_job *j,
                    const race_entrant *field, int count)
{
    char name[40];
    snprintf(name, sizeof name, "%s%s", crowd_kinds[j->task].name,
             variant);
    race_field(rules_for(name, j), field, count);
}

static void race_pair(const char *variant, const crowd_job *j,
                      race_entrant ours, race_entrant peer)
{
    race_as(variant, j, (race_entrant[]){ours, peer}, 2);
}

static void race_rivals(const char *variant, const crowd_job *j,
                        race_entrant ours, const race_entrant *extra)
{
    race_entrant field[RIVALS + 2] = {ours};
    for (int i = 0; i < RIVALS; i++)
        field[i + 1] = rivals[i]->enter(&j->c, j->task);
    if (extra)
        field[RIVALS + 1] = *extra;
    race_as(variant, j, field, RIVALS + (extra ? 2 : 1));
    for (int i = 0; i < RIVALS; i++)
        rivals[i]->leave(field[i + 1]);
}

/* Half of the kernel's traffic is read, and half written. It comes from
   the crowd's inputs and goes to its answers, which lie end to end. */
static void copy_traffic(const void *input, void *answers)
{
    const crowd_job *j = input;
    const crowd_kind *kind = &crowd_kinds[j->task];
    size_t floats = (size_t)kind->inputs + (size_t)kind->outputs;
    (void)answers;
    memcpy(j->c.out[0], j->c.a[0],
           floats * j->c.count * sizeof(float) / 2);
}

/* The copy spoils the kernel's answers. */
static void rerun_and_report(const void *input, void *answers)
{
    run_kernel(input, answers);
    report_kernel(input, answers);
}

static void race_with_copy(const crowd_job *j)
{
    race_entrant ours = kernel_entrant("turnreach", j);
    race_entrant copy = {"memcpy", copy_traffic, j, NULL, true};
    ours.report = rerun_and_report;
    if (j->c.count == LARGE)
        race_rivals("-4m", j, ours, &copy);
    else
        race_pair("-cached", j, ours, copy);
}

/* The caller's arrays of structures. */
static struct {
    _Alignas(64) float a[4 * SMALL], b[4 * SMALL], v[3 * SMALL],
        out[9 * SMALL];
} rows;

static void run_converted(const void *input, void *answers)
{
    const crowd_job *j = input;
    crowd_task t = j->task;
    if (t != ROTATE_ALL)
        tr_batch_split(j->c.a, rows.a, 4, SMALL);
    if (t == MULTIPLY || t == SLERP)
        tr_batch_split(j->c.b, rows.b, 4, SMALL);
    if (t == ROTATE_EACH || t == ROTATE_ALL || t == INTEGRATE)
        tr_batch_split(j->c.v, rows.v, 3, SMALL);
    run_kernel(input, answers);
    tr_batch_join(rows.out, j->c.out, (size_t)crowd_kinds[t].outputs,
                  SMALL);
}

static void report_converted(const void *input, void *answers)
{
    const crowd_job *j = input;
    for (int i = 0; i < SMALL * crowd_kinds[j->task].outputs; i++)
        ((double *)answers)[i] = rows.out[i];
}

static void race_small(const crowd_job *j)
{
    race_entrant converted = {"turnreach", run_converted, j,
                              report_converted, false};
    race_rivals("", j, kernel_entrant("turnreach", j), NULL);
    race_with_copy(j);
    race_rivals("-converted", j, converted, NULL);
}

/* The same crowd, with its arrays end to end. */
static void race_unpadded(crowd c)
{
    static _Alignas(64) float packed[13][SMALL];
    crowd_job padded = {c, TO_MATRIX}, tight = padded;
    for (int k = 0; k < 4; k++)
        tight.c.a[k] = memcpy(packed[k], c.a[k], sizeof *packed);
    for (int k = 0; k < 9; k++)
        tight.c.out[k] = packed[4 + k];
    race_pair("-padded", &padded, kernel_entrant("turnreach", &padded),
              kernel_entrant("unpadded", &tight));
}

/* One array of answers that is out of line stops the streaming. */
static void race_unstreamed(crowd c)
{
    crowd_job aligned = {c, MULTIPLY}, skewed = aligned;
    for (int k = 0; k < 4; k++)
        skewed.c.out[k] = c.out[4 + k] + (k == 0 ? 4 : 0);
    race_pair("-streamed", &aligned,
              kernel_entrant("turnreach", &aligned),
              kernel_entrant("unstreamed", &skewed));
}

int main(void)
{
    crowd c = crowd_new(SMALL);
    tr_batch_join(rows.a, c.a, 4, SMALL);
    tr_batch_join(rows.b, c.b, 4, SMALL);
    tr_batch_join(rows.v, c.v, 3, SMALL);
    for (crowd_task task = 0; task < TASK_COUNT; task++)
        race_small(&(crowd_job){c, task});
    race_unpadded(c);
    free(c.memory);

    c = crowd_new(LARGE);
    for (crowd_task task = 0; task <= NORMALIZE; task++)
        race_with_copy(&(crowd_job){c, task});
    race_unstreamed(c);
    free(c.memory);
    return 0;
}
