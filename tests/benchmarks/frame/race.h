/* Times one way of doing a job against another. docs/measurements.md
   has the method. To add a subject, write tests/benchmarks/SUBJECT.c,
   and put its peers beside it in peers/, as SUBJECT-NAME.c or .cpp. One
   whose name ends in -threads is linked with OpenMP. */
#ifndef RACE_H
#define RACE_H

#include <stdbool.h>
#include <stddef.h>

/* Does the whole job once, and writes all of its answers as doubles. */
typedef void race_runner(const void *input, void *answers);

typedef struct {
    const char *name, *peer_name; /* no commas */
    race_runner *ours, *peer;     /* with no peer, ours runs alone */
    const void *input;
    size_t items; /* in one job; times are printed per item */
    size_t answer_count;
    double tolerance; /* between our answers and the peer's */
} race_case;

/* Prints case,ours_ns,peer,peer_ns,ratio. Ends the program with a
   failure if an answer is missing, not finite or disputed. */
void race(race_case c);

typedef struct {
    const char *name;
    race_runner *run;
    const void *input;
    race_runner *report; /* if set, writes run's answers, untimed */
    bool is_yardstick;   /* it does another job, so has no answers */
} race_entrant;

typedef struct {
    const char *name;
    size_t items, answer_count;
    double tolerance;
    bool by_wall_clock; /* for threads; otherwise processor time */
} race_rules;

/* The same for several peers at once, with a row for each. The first
   entrant is ours. */
void race_field(race_rules rules, const race_entrant *field, int count);

#endif
