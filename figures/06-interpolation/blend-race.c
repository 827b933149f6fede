/* Slerp and nlerp on the sphere of the quaternions that have no i, and
   the rotations that they make. */
#include "solids.h"

typedef tr_quat blend(tr_quat a, tr_quat b, tr_real t);

/* Laid out so that a quaternion moves in the same plane as the nose. */
static tr_vec3 on_sphere(tr_quat q)
{
    return xyz(q.w, q.z, -q.y);
}

static tr_quat from_sphere(tr_vec3 p)
{
    return tr_quat_make(p.x, 0, -p.z, p.y);
}

static view *stage(canvas *c, double radius)
{
    view *v = space_view(c, ORIGIN, radius);
    camera(v, -1.05, 0.48);
    return v;
}

static void mark(view *v, tr_vec3 at, double out, style s,
                 const char *name)
{
    draw_dot(v, at, s);
    label(v, tr_vec3_scale(at, out), CENTRE, s, "%s", name);
}

/* Nlerp's ray through the chord, and slerp's two weighted terms. */
static void draw_sums(view *v, tr_vec3 a, tr_vec3 b, double t)
{
    double phi = fmax(tr_vec3_angle(a, b), 1e-9);
    tr_vec3 lerp = along(tr_vec3_scale(a, 1 - t), t, b);
    draw_segment(v, a, b, RESULT | THIN | DASHED);
    draw_segment(v, ORIGIN, tr_vec3_normalize(lerp),
                 RESULT | THIN | DASHED);
    draw_dot(v, lerp, RESULT | SMALL);
    draw_parallelogram(
        v, ORIGIN, tr_vec3_scale(a, sin((1 - t) * phi) / sin(phi)),
        tr_vec3_scale(b, sin(t * phi) / sin(phi)), GIVEN);
}

/* Returns the second key. */
static tr_quat draw_quaternions(canvas *c, tr_quat a, double t)
{
    const double usual = 85 * PI / 180;
    view *v = stage(c, 1.08);
    tr_vec3 held =
        drag_on_sphere(v, "second key", xyz(cos(usual), 0, sin(usual)),
                       ORIGIN, 1, INK);
    tr_quat b = from_sphere(held);
    tr_vec3 from = on_sphere(a), to = on_sphere(tr_quat_slerp(a, b, 1));
    title(v, "the quaternions: $\\phi = %.0f^\\circ$",
          tr_vec3_angle(from, to) * 180 / PI);
    draw_sphere(v, ORIGIN, 1, SKY);
    draw_circle(v, ORIGIN, Z_AXIS, 1, GUIDE | THIN | FAINT);
    draw_arc(v, ORIGIN, from, to, 1, INK);
    draw_sums(v, from, to, t);
    draw_segment(v, ORIGIN, from, GUIDE | THIN);
    draw_segment(v, held, to, GUIDE | THIN);
    draw_segment(v, ORIGIN, to, GUIDE | THIN);
    mark(v, from, 1.12, INK, "$a$");
    mark(v, held, 1.16, INK, "$b$");
    if (tr_vec3_dot(held, to) < 0)
        mark(v, to, 1.16, INK, "$-b$");
    tr_vec3 p = on_sphere(tr_quat_nlerp(a, b, t));
    tr_vec3 q = on_sphere(tr_quat_slerp(a, b, t));
    draw_dot(v, p, RESULT | SQUARE);
    draw_dot(v, q, GIVEN | THICK);
    label(v, p, EAST, RESULT, "$p$");
    label(v, q, NORTH_EAST, GIVEN, "$q$");
    return b;
}

static tr_vec3 pointing(tr_quat q, double reach)
{
    return tr_quat_rotate(q, xy(reach, 0));
}

static void draw_lane(view *v, blend *method, tr_quat b, double t,
                      double radius, style s)
{
    tr_quat a = tr_quat_identity(), now = method(a, b, t);
    for (int i = 0; i <= 30; i++)
        trace(v, pointing(method(a, b, i / 30.0), radius));
    draw_trace(v, GUIDE | THIN);
    for (int i = 0; i <= 10; i++)
        draw_dot(v, pointing(method(a, b, i / 10.0), radius),
                 s | SMALL);
    draw_segment(v, pointing(now, 0.62), pointing(now, radius),
                 s | THIN);
    draw_dot(v, pointing(now, radius), s | THICK);
}

void figure(canvas *c)
{
    double t = timeline(c, "time", "$t$", 0, 1, 0.2, 5);
    panels(c, 2, 370);
    tr_quat a = tr_quat_identity(), b = draw_quaternions(c, a, t);
    tr_quat p = tr_quat_nlerp(a, b, t), q = tr_quat_slerp(a, b, t);
    double lead =
        tr_quat_angle_between(a, p) - tr_quat_angle_between(a, q);

    view *v = stage(c, 1.12);
    title(v, "the body: $\\theta = %.0f^\\circ$",
          tr_quat_angle_between(a, b) * 180 / PI);
    draw_drone(v, ORIGIN, tr_quat_to_mat3(p), 0.62, RESULT | FAINT);
    draw_drone(v, ORIGIN, tr_quat_to_mat3(q), 0.62, GIVEN);
    draw_lane(v, tr_quat_slerp, b, t, 1, GIVEN);
    draw_lane(v, tr_quat_nlerp, b, t, 0.86, RESULT | DASHED | SQUARE);
    label(v, X_AXIS, SOUTH, GIVEN, "slerp");
    label(v, xy(0.86, 0), SOUTH_WEST, RESULT, "nlerp");
    label_corner(v, SOUTH, RESULT, "nlerp %s by $%.2f^\\circ$",
                 lead < -1e-9 ? "lags" : "leads",
                 fabs(lead) * 180 / PI);
}
