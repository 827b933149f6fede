/* A quaternion written out at the foot of a view. */
#ifndef PARTS_H
#define PARTS_H

#include "../01-vectors/readings.h"

static inline void show_parts(view *v, tr_quat q, style s)
{
    label_corner(v, SOUTH, s | SMALL,
                 "$q = %.2f %+.2f \\qi %+.2f \\qj %+.2f \\qk$",
                 shown(q.w), shown(q.x), shown(q.y), shown(q.z));
}

#endif
