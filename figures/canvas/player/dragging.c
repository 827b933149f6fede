/* From a spot of the picture back to a handle's value. */
#include "inside.h"

static const double INSET = 10; /* of a handle from its view's edge */
static const double RADIANS_TO_A_UNIT = 0.01;


static spot keep_inside(box b, double inset, spot s)
{
    return xyz(clamp(s.x, b.left + inset, b.right - inset),
               clamp(s.y, b.top + inset, b.bottom - inset), s.z);
}

/* A handle that something else has carried off stays within reach. */
spot handle_spot(const control *k)
{
    view *v = k->view;
    spot at = zoomed(v, place(v, handle_point(k)));
    return keep_inside(v->area, 0, at);
}

/* Along the line of sight, unless the plane is seen edge on. */
static tr_vec3 onto_plane(tr_vec3 point, tr_vec3 eye, tr_vec3 centre,
                          tr_vec3 normal)
{
    tr_vec3 n = tr_vec3_normalize(normal);
    double height = tr_vec3_dot(tr_vec3_sub(point, centre), n);
    double slope = tr_vec3_dot(eye, n);
    return fabs(slope) < 0.05 ? along(point, -height, n)
                              : along(point, -height / slope, eye);
}

/* It keeps to the far side, if it is there, until it meets the rim. */
static tr_vec3 onto_sphere(const control *k, tr_vec3 point)
{
    tr_vec3 eye = k->view->eye;
    tr_vec3 out = tr_vec3_reject(tr_vec3_sub(point, k->centre), eye);
    double depth =
        sqrt(fmax(k->outer * k->outer - tr_vec3_dot(out, out), 0));
    bool behind = tr_vec3_dot(tr_vec3_sub(k->value, k->centre), eye) <
                  -1e-6 * k->outer;
    return along(tr_vec3_add(k->centre, out), behind ? -depth : depth,
                 eye);
}

static tr_vec3 into_box(const control *k, tr_vec3 point)
{
    tr_vec3 size = tr_vec3_sub(k->high, k->low), eye = k->view->eye;
    tr_vec3 fixed = xyz(size.x == 0, size.y == 0, size.z == 0);
    double held = fixed.x + fixed.y + fixed.z;
    /* A line lies in the plane through it that most faces the eye. */
    tr_vec3 normal = held == 1 ? fixed : tr_vec3_reject(eye, size);
    return held == 0 || k->view->kind != SPACE_VIEW
               ? point
               : onto_plane(point, eye, k->low, normal);
}

tr_vec3 dragged_to(const control *k, spot to)
{
    view *v = k->view;
    to.z = place(v, handle_point(k)).z;
    to = keep_inside(v->area, v->kind == PLOT_VIEW ? 0 : INSET, to);
    tr_vec3 point = point_at(v, to);
    if (k->kind == FREE_HANDLE)
        return point;
    if (k->kind == BOX_HANDLE)
        return into_box(k, point);
    if (k->kind == SPHERE_HANDLE)
        return onto_sphere(k, point);
    point = onto_plane(point, v->eye, k->centre, k->normal);
    if (k->kind == RING_HANDLE)
        return point;
    tr_vec3 out = tr_vec3_sub(point, k->centre);
    double turn = remainder(atan2(out.y, out.x) - k->value.x, 2 * PI);
    return xy(k->value.x + turn, 0);
}

tr_vec3 nudged(const control *k, double dx, double dy)
{
    view *v = k->view;
    /* Following the arrows' own directions, it would stop at each side. */
    double turn = (dx - dy) / (k->outer * view_scale(v));
    if (k->kind == ANGLE_HANDLE)
        return xy(k->value.x + turn, 0);
    if (k->kind == RING_HANDLE && k->inner == k->outer)
        return tr_vec3_add(
            k->centre,
            tr_vec3_turn(tr_vec3_sub(k->value, k->centre),
                         tr_vec3_normalize(k->normal), turn));
    if (k->kind != ORBIT)
        return dragged_to(
            k, unzoomed(v, along(handle_spot(k), 1, xy(dx, dy))));
    return xy(remainder(k->value.x - dx * RADIANS_TO_A_UNIT, 2 * PI),
              k->value.y + dy * RADIANS_TO_A_UNIT);
}
