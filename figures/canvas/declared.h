/* Inside the canvas: the controls that a figure has declared. */
#ifndef DECLARED_H
#define DECLARED_H

#include "scene.h"

enum { MOST_OPTIONS = 8, LONGEST_KEY = 48 };

typedef enum {
    SLIDER,
    ANGLE_SLIDER,
    LOG_SLIDER,
    TIMELINE,
    STEPPER,
    CHOICE,
    ORBIT, /* this and those below are in the picture */
    ANGLE_HANDLE,
    FREE_HANDLE,
    BOX_HANDLE,
    RING_HANDLE,
    SPHERE_HANDLE
} control_kind;

struct control {
    control_kind kind;
    control *next;
    char name[LONGEST_KEY];
    text labels[MOST_OPTIONS];

    /* One number is kept in x, and an orbit's two in x and y. */
    tr_vec3 value, usual;
    tr_vec3 low, high;
    double seconds;

    view *view;
    style style;
    tr_vec3 centre, normal;
    double inner, outer;
};

static inline double clamp(double x, double low, double high)
{
    return fmin(fmax(x, low), high);
}

static inline tr_vec3 handle_point(const control *k)
{
    return k->kind == ANGLE_HANDLE
               ? tr_vec3_add(k->centre, polar(k->outer, k->value.x))
               : k->value;
}

/* controls.c */
int numbers_in(const control *k);
/* The name of the setting that holds one of its numbers. */
void setting_name(const control *k, int i, char name[LONGEST_KEY]);
/* Is it an angle whose range has its ends joined? */
bool goes_round(const control *k);
/* The nearest value that the control allows. */
tr_vec3 confine(const control *k, tr_vec3 value);
control ranging(control_kind kind, double from, double to,
                double usual);
control *declare(canvas *c, const char *name, control k);
void close_controls(canvas *c);

#endif
