#include "exercise.h"

#define ALLOWANCE BY_PRECISION(2e-3, 1e-7)

enum { MOST_LENGTHS = 8 };

void (*on_expectation)(bool is_met, double digest);

static expectations so_far;
static struct {
    const void *array;
    int length;
} lengths[MOST_LENGTHS];
static int lengths_given;

void give_length(const void *array, int length)
{
    int place = lengths_given++ % MOST_LENGTHS;
    lengths[place].array = array;
    lengths[place].length = length;
}

int length_of(const void *array, int otherwise)
{
    for (int i = 1; i <= MOST_LENGTHS && i <= lengths_given; i++)
        if (lengths[(lengths_given - i) % MOST_LENGTHS].array == array)
            return lengths[(lengths_given - i) % MOST_LENGTHS].length;
    return otherwise;
}

static void expect_gap(double gap, double tolerance, double digest)
{
    so_far.made++;
    so_far.missed += !(gap <= tolerance);
    if (on_expectation)
        on_expectation(gap <= tolerance, digest);
}

static double digest_of(double a, double b, double c)
{
    return 0.9 * a + 0.61 * b + 0.37 * c;
}

void expect_within(double got, double wanted, double tolerance)
{
    expect_gap(fabs(got - wanted), tolerance, got);
}

void expect_real(double got, double wanted)
{
    expect_within(got, wanted, ALLOWANCE * fmax(1, fabs(wanted)));
}

void expect_vec3(tr_vec3 got, tr_vec3 wanted)
{
    expect_gap(vec3_gap(got, wanted), ALLOWANCE,
               digest_of(got.x, got.y, got.z));
}

void expect_quat(tr_quat got, tr_quat wanted)
{
    expect_gap(quat_gap(got, wanted), ALLOWANCE,
               got.w + digest_of(got.x, got.y, got.z));
}

void expect_rotation(tr_quat got, tr_quat wanted)
{
    tr_quat opposite = {-wanted.w, -wanted.x, -wanted.y, -wanted.z};
    expect_gap(fmin(quat_gap(got, wanted), quat_gap(got, opposite)),
               ALLOWANCE, fabs(got.w + digest_of(got.x, got.y, got.z)));
}

expectations take_expectations(void)
{
    expectations taken = so_far;
    so_far = (expectations){0, 0};
    return taken;
}

#ifndef __wasm__
void assert_sound(const exercise *e)
{
    expectations solved = e->trials(e->solution);
    cr_assert(solved.made > 0 && solved.missed == 0,
              "the solution misses %d of %d expectations",
              solved.missed, solved.made);
    for (const likely_slip *s = e->slips; s->answer; s++)
        cr_assert(e->trials(s->answer).missed > 0,
                  "this slip passes: %s", s->cause);
}
#endif
