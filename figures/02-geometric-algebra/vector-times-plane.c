/* What a bivector does to a vector's parts in and out of its plane. */
#include "../01-vectors/readings.h"

enum { XY = TR_BLADE_X | TR_BLADE_Y, XYZ = XY | TR_BLADE_Z };

static tr_multivector times_plane(tr_vec3 part)
{
    return tr_multivector_mul(tr_multivector_vector(part, 0),
                              tr_multivector_blade(XY, 1));
}

static tr_multivector plane_times(tr_vec3 part)
{
    return tr_multivector_mul(tr_multivector_blade(XY, 1),
                              tr_multivector_vector(part, 0));
}

static tr_vec3 tip_of(tr_multivector m)
{
    return xy(m.part[TR_BLADE_X], m.part[TR_BLADE_Y]);
}

static view *next_part(canvas *c, const char *caption)
{
    view *v = space_view(c, xyz(0, 0, 0.1), 1.25);
    title(v, "%s", caption);
    camera(v, -1.15, 0.5);
    draw_disc(v, ORIGIN, Z_AXIS, 1.45, PLANE | THIN | FAINT);
    return v;
}

static tr_vec3 drag_vector(view *v)
{
    tr_vec3 usual = xyz(0.8, 0.8, 0.9);
    tr_vec3 whole = drag_on_sphere(v, "tip of v", usual, ORIGIN,
                                   tr_vec3_length(usual), GIVEN);
    draw_arrow(v, ORIGIN, whole, GIVEN | THIN);
    label_tip(v, "$\\vv$");
    return whole;
}

/* Returns the part, as does the next. */
static tr_vec3 draw_part_in(canvas *c)
{
    view *v = next_part(c, "in the plane: $\\vv \\cdot B$");
    tr_vec3 whole = drag_vector(v);
    tr_vec3 within = tr_vec3_reject(whole, Z_AXIS);
    draw_drop(v, whole, GUIDE);
    draw_arrow(v, ORIGIN, within, GIVEN);
    label_line(v, 0.7, ON_RIGHT, "$\\vv_{\\mathrm{in}}$");
    draw_turn(v, ORIGIN, Z_AXIS, tr_vec3_scale(within, 0.4), PI / 2,
              TURNING | THIN | ARROW);
    draw_arrow(v, ORIGIN, tip_of(times_plane(within)), RESULT);
    label_tip(v, "$\\vv_{\\mathrm{in}} B$");
    draw_arrow(v, ORIGIN, tip_of(plane_times(within)), RESULT | DASHED);
    label_tip(v, "$B \\vv_{\\mathrm{in}}$");
    return within;
}

static tr_vec3 draw_part_out(canvas *c)
{
    view *v = next_part(c, "out of it: $\\vv \\wedge B$");
    tr_vec3 whole = drag_vector(v);
    tr_vec3 out = tr_vec3_project(whole, Z_AXIS);
    double volume = times_plane(out).part[XYZ];
    draw_segment(v, whole, out, GUIDE | THIN | DOTTED);
    draw_box(v, xyz(-0.5, -0.5, volume / 2), tr_mat3_identity(),
             xyz(1, 1, volume), RESULT | FAINT);
    draw_parallelogram(v, ORIGIN, xy(-1, 0), xy(0, -1), PLANE | ARROW);
    label(v, xy(-0.5, -1), SOUTH_WEST, PLANE, "$B$");
    draw_arrow(v, ORIGIN, out, GIVEN | ON_TOP);
    label_line(v, 0.75, EAST, "$\\vv_{\\mathrm{out}}$");
    return out;
}

void figure(canvas *c)
{
    panels(c, 2, 280);
    tr_vec3 within = draw_part_in(c), out = draw_part_out(c);
    tr_vec3 right = tip_of(times_plane(within));
    tr_vec3 left = tip_of(plane_times(within));

    panels(c, 2, 56);
    label(readings_view(c), ORIGIN, CENTRE, RESULT,
          "$\\vv_{\\mathrm{in}} B = %.2f \\ex %+.2f \\ey$\n"
          "$B \\vv_{\\mathrm{in}} = %.2f \\ex %+.2f \\ey$",
          right.x, shown(right.y), left.x, shown(left.y));
    label(readings_view(c), ORIGIN, CENTRE, RESULT,
          "$\\vv_{\\mathrm{out}} B = %.2f \\ispace$\n"
          "$B \\vv_{\\mathrm{out}} = %.2f \\ispace$",
          times_plane(out).part[XYZ], plane_times(out).part[XYZ]);
}
