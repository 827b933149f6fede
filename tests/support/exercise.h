/* The test of an exercise that asks for code. Its body draws inputs
   from `r`, calls `answer`, and says what it expects of the result.
   The book's solution must pass, and each likely slip must fail. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "testing.h"

#include <stdbool.h>

enum { EXERCISE_TRIALS = 100 };

/* They allow for a sound answer that rounds worse than the book's. */
void expect_real(double got, double wanted);
void expect_vec3(tr_vec3 got, tr_vec3 wanted);
void expect_quat(tr_quat got, tr_quat wanted);
void expect_rotation(tr_quat got, tr_quat wanted); /* q or -q */
void expect_within(double got, double wanted, double tolerance);

typedef struct {
    int made, missed;
} expectations;

/* Those since the last call. */
expectations take_expectations(void);

/* For an array whose length is not among the answer's arguments, so
   that the page can show it. */
void give_length(const void *array, int length);
int length_of(const void *array, int otherwise);

/* The page listens here. Equal results have equal digests. */
extern void (*on_expectation)(bool is_met, double digest);

typedef void any_function(void);

typedef struct {
    any_function *answer;
    const char *cause;
} likely_slip;

typedef struct {
    const char *name;
    any_function *solution;
    const likely_slip *slips; /* ends with zeros */
    expectations (*trials)(any_function *answer);
} exercise;

/* A wrong answer, and what to tell the reader who gives it. */
#define SLIP(function, cause) {(any_function *)(function), cause}

#ifdef __wasm__
#define TEST_OF_EXERCISE(name)
#else
void assert_sound(const exercise *e);
#define TEST_OF_EXERCISE(name)                                         \
    Test(exercises, name, .timeout = 300)                              \
    {                                                                  \
        assert_sound(&exercise_##name);                                \
    }
#endif

#define EXERCISE(name, ...)                                            \
    typedef __typeof__(name) name##_type;                              \
    static void try_##name(name##_type *answer, random_source *r);     \
    static expectations trials_of_##name(any_function *answer)         \
    {                                                                  \
        random_source r = random_seeded(1);                            \
        for (int i = 0; i < EXERCISE_TRIALS; i++)                      \
            try_##name((name##_type *)answer, &r);                     \
        return take_expectations();                                    \
    }                                                                  \
    static const likely_slip slips_of_##name[] = {__VA_ARGS__, {0}};   \
    static const exercise exercise_##name = {                          \
        #name, (any_function *)(name), slips_of_##name,                \
        trials_of_##name};                                             \
    TEST_OF_EXERCISE(name)                                             \
    static void try_##name(name##_type *answer, random_source *r)

#endif
