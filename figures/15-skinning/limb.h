/* A skinned tube of radius 1 that lies along x in its bind pose. */
#ifndef LIMB_H
#define LIMB_H

#include "solids.h"
#include "support/skinning.h"

/* A figure of two limbs has twice the faces to redraw. */
#ifdef TWO_LIMBS
enum { SIDES = 12, END_STEPS = 2 };
#else
enum { SIDES = 14, END_STEPS = 3 };
#endif
enum { MOST_JOINTS = 5, MOST_RINGS = 40 };
enum { MOST_VERTICES = MOST_RINGS * SIDES };

typedef struct {
    int joint_count, ring_count;
    tr_transform bind[MOST_JOINTS], world[MOST_JOINTS];
    tr_transform skin[MOST_JOINTS];
    tr_dual_quat dual[MOST_JOINTS];
    skin_vertex vertices[MOST_VERTICES];
    tr_vec3 posed[MOST_VERTICES];
    double end;
} limb;

static const char *const method_names[] = {"linear", "dual quaternion"};

/* The last joint has the weight w, and the one before has the rest. */
static inline void add_ring(limb *l, double x, double radius, double w)
{
    int j = l->joint_count - 1;
    for (int k = 0; k < SIDES; k++) {
        double angle = 2 * PI * k / SIDES;
        l->vertices[l->ring_count * SIDES + k] = (skin_vertex){
            xyz(x, -radius * sin(angle), radius * cos(angle)),
            {{j - 1, 1 - w}, {j, w}}};
    }
    l->ring_count++;
}

/* A rounded end, which points along x if side is 1, and back if -1. */
static inline void add_end(limb *l, double x, int side)
{
    for (int k = 0; k <= END_STEPS; k++) {
        double latitude =
            (side > 0 ? k : END_STEPS - k) * PI / (2 * END_STEPS);
        add_ring(l, x + 0.6 * side * sin(latitude), cos(latitude), 1);
    }
}

static inline void start_limb(limb *l, double x)
{
    l->joint_count = 1;
    l->ring_count = 0;
    l->bind[0] = l->world[0] =
        tr_transform_make(tr_quat_identity(), xyz(x, 0, 0));
    add_end(l, x, -1);
}

/* Its weight rises over a distance b on each side, in so many steps. */
static inline void add_joint(limb *l, double x, tr_quat rotation,
                             double b, int steps)
{
    int j = l->joint_count++;
    tr_vec3 bone = xyz(x - l->bind[j - 1].position.x, 0, 0);
    l->bind[j] = tr_transform_make(tr_quat_identity(), xyz(x, 0, 0));
    l->world[j] = tr_transform_mul(l->world[j - 1],
                                   tr_transform_make(rotation, bone));
    for (int k = -steps; steps > 0 && k <= steps; k++)
        add_ring(l, x + b * k / steps, 1, skin_weight(k, steps));
}

static inline void pose_limb(limb *l, skin_method method)
{
    skin_mesh m = {l->joint_count, l->ring_count * SIDES,
                   l->bind,        l->vertices,
                   l->skin,        l->dual,
                   l->posed};
    skin_pose(&m, l->world, method);
}

static inline void finish_limb(limb *l, double x, skin_method method)
{
    l->end = x;
    add_end(l, x, 1);
    pose_limb(l, method);
}

/* An elbow that lifts the forearm from x towards z. */
static inline tr_quat bent(double angle)
{
    return tr_quat_from_axis_angle(Y_AXIS, -angle);
}

static inline tr_quat twisted(double angle)
{
    return tr_quat_from_axis_angle(X_AXIS, angle);
}

static inline tr_vec3 limb_tip(const limb *l)
{
    return tr_transform_apply(l->skin[l->joint_count - 1],
                              xyz(l->end, 0, 0));
}

/* How far along the limb a ring's weights place it, counted in joints. */
static inline double ring_place(const limb *l, int ring)
{
    tr_influence further = l->vertices[ring * SIDES].by[1];
    return further.joint - 1 + further.weight;
}

/* Blue fades to orange from the first joint to the last. Stripes show
   a twist. */
static inline void draw_rings(view *v, const limb *l, int first,
                              int last, bool closed, bool striped)
{
    int corners[4 * MOST_VERTICES], count = 0;
    paint paints[MOST_VERTICES];
    for (int ring = first; ring < last; ring++) {
        double place = (ring_place(l, ring) + ring_place(l, ring + 1)) /
                       (2 * (l->joint_count - 1));
        for (int k = 0; k < SIDES; k++, count++) {
            int a = ring * SIDES + k,
                b = ring * SIDES + (k + 1) % SIDES;
            int *face = &corners[4 * count];
            face[0] = a;
            face[1] = b;
            face[2] = b + SIDES;
            face[3] = a + SIDES;
            paints[count] = striped ? (paint){SKY, BLUE, k % 2}
                                    : (paint){SKY, ORANGE, place};
        }
    }
    draw_mesh(v, (mesh){l->posed, corners, count, paints, closed}, SKY);
}

static inline void draw_limb(view *v, const limb *l, bool striped)
{
    draw_rings(v, l, 0, l->ring_count - 1, true, striped);
}

static inline void draw_skeleton(view *v, const limb *l)
{
    for (int j = 0; j < l->joint_count; j++) {
        bool is_last = j + 1 == l->joint_count;
        draw_segment(v, l->world[j].position,
                     is_last ? limb_tip(l) : l->world[j + 1].position,
                     INK | ON_TOP);
        draw_dot(v, l->world[j].position, INK | ON_TOP);
    }
}

#endif
