/* The clip of chapters/samples/camera-keys.csv. */
#ifndef CAMERA_KEYS_H
#define CAMERA_KEYS_H

#include "canvas.h"

enum { KEY_COUNT = 5, CLIP_SECONDS = 4 };

static inline tr_key camera_key(int i)
{
    const double rows[KEY_COUNT][4] = {{0, 0, 0, 0},
                                       {1, 40, -35, 10},
                                       {1.5, 70, -10, 25},
                                       {3, 115, -30, 0},
                                       {4, 75, -60, -20}};
    const double *row = rows[i], degree = PI / 180;
    tr_euler e = {row[1] * degree, row[2] * degree, row[3] * degree};
    return (tr_key){row[0], tr_quat_from_euler(e, "ZYX")};
}

static inline tr_quat between_keys(const tr_key *keys, bool smooth,
                                   double time)
{
    /* Through two keys alone, the spline is their slerp. */
    return smooth ? tr_quat_spline(keys, KEY_COUNT, time)
                  : tr_quat_spline(
                        keys + tr_key_find(keys, KEY_COUNT, time), 2,
                        time);
}

static inline tr_quat camera_at(bool smooth, double time)
{
    tr_key keys[KEY_COUNT];
    for (int i = 0; i < KEY_COUNT; i++)
        keys[i] = camera_key(i);
    return between_keys(keys, smooth, time);
}

/* Heading and elevation, in degrees. */
static inline tr_vec3 sight(tr_quat q)
{
    tr_euler e = tr_quat_to_euler(q, "ZYX");
    return xy(e.first * 180 / PI, -e.second * 180 / PI);
}

#endif
