/* The three steps that add up to the vector part of a product. */
#include "../01-vectors/readings.h"

/* Of a quarter turn, about the level axis to which the handle points. */
static tr_quat drag_quaternion(view *v, const char *name, tr_vec3 usual)
{
    tr_vec3 tip =
        drag_in_ring(v, name, tr_vec3_scale(usual, sqrt(0.5)), ORIGIN,
                     Z_AXIS, sqrt(0.5), sqrt(0.5), GIVEN);
    return tr_quat_from_axis_angle(tr_vec3_normalize(tip), PI / 2);
}

void figure(canvas *c)
{
    panels(c, 2, 280);
    panel_share(c, 0.62);
    view *v = space_view(c, xyz(0.03, 0.03, 0.13), 0.58);
    camera(v, -1.22, 0.5);
    tr_quat q = drag_quaternion(v, "tip of a", X_AXIS);
    tr_quat r = drag_quaternion(v, "tip of b", Y_AXIS);
    tr_quat product = tr_quat_mul(q, r);
    tr_vec3 a = tr_quat_vector_part(q), b = tr_quat_vector_part(r);
    tr_vec3 first = tr_vec3_scale(a, r.w),
            second = tr_vec3_scale(b, q.w);
    tr_vec3 corner = tr_vec3_add(first, second);
    tr_vec3 end = tr_vec3_add(corner, tr_vec3_cross(a, b));

    draw_disc(v, ORIGIN, Z_AXIS, sqrt(0.5), GUIDE | FAINT);
    draw_parallelogram(v, ORIGIN, first, second, PLANE | FAINT);
    draw_arrow(v, ORIGIN, a, GIVEN);
    label_tip(v, "$\\va$");
    draw_arrow(v, ORIGIN, b, GIVEN);
    label_tip(v, "$\\vb$");
    draw_arrow(v, ORIGIN, first, PLANE | THICK);
    label_line(v, 0.5, ON_RIGHT, "$r_w \\va$");
    draw_arrow(v, first, corner, PLANE | THICK);
    label_line(v, 0.6, ON_RIGHT, "$q_w \\vb$");
    draw_arrow(v, corner, end, PLANE | THICK);
    if (tr_vec3_distance(corner, end) > 0.1)
        label_line(v, 0.5, EAST, "$\\va \\times \\vb$");
    draw_arrow(v, ORIGIN, tr_quat_vector_part(product), RESULT | THICK);
    label_line(v, 0.75, ON_LEFT, "sum");

    v = readings_view(c);
    label(v, xy(0, 0.6), CENTRE, PLANE,
          "$q_w r_w - \\va \\cdot \\vb$\n$%.2f$",
          q.w * r.w - tr_vec3_dot(a, b));
    show_vector(v, 0, PLANE,
                "$q_w \\vb + r_w \\va + \\va \\times \\vb$", end);
    label(v, xy(0, -0.6), CENTRE, RESULT,
          "$q r = %.2f %+.2f \\qi$\n${} %+.2f \\qj %+.2f \\qk$",
          product.w, shown(product.x), shown(product.y),
          shown(product.z));
}
