/* Prints every trial's worst error for this library and its peers, at
   the precision of tr_real. With any argument, prints instead the two
   rows that head the table.

   To add a row, give tests/chapters/05-conversions/subject.h a member,
   fill it in subject.c and for each peer, and add a TRIAL and a ROW to
   trials.c. */
#include "peers.h"
#include "trials.h"

#include <math.h>
#include <stdio.h>

enum { SUBJECTS = 4, TRIES = 200000 };

static void print_heading(const subject *subjects)
{
    printf("precision,Conversion");
    for (int i = 0; i < SUBJECTS; i++)
        printf(",%s", subjects[i].name);
    printf("\nversion,");
    for (int i = 0; i < SUBJECTS; i++)
        printf(",%s", subjects[i].version);
    putchar('\n');
}

static void print_row(const trial *t, const subject *subjects)
{
    printf("%s,%s",
           sizeof(tr_real) == sizeof(float) ? "float" : "double",
           t->name);
    for (int i = 0; i < SUBJECTS; i++) {
        putchar(',');
        if (!t->applies(&subjects[i]))
            continue;
        double worst = worst_error(t->error, &subjects[i], TRIES);
        if (isnan(worst))
            printf("NaN");
        else
            printf("%.1e", worst);
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    (void)argv;
    const subject subjects[SUBJECTS] = {turnreach_subject(),
                                        cglm_subject(), glm_subject(),
                                        eigen_subject()};
    if (argc > 1)
        print_heading(subjects);
    else
        for (const trial *t = trials; t->name; t++)
            print_row(t, subjects);
    return 0;
}
