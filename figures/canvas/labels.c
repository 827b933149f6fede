/* Where labels go. Their sizes are not known until they are typeset,
   so each is a spot, a direction from it and a gap. */
#include "declared.h"

static const double GAP = 6, GAP_AT_A_HANDLE = 13;

text *add_label(view *v, spot at, spot direction, double gap, style s)
{
    shape *added = add_shape(v, LABEL, LABELS, s, &at, 1);
    added->direction = direction;
    added->size = gap;
    /* Of two labels that meet, the later gives way. */
    added->depth = (s & (PINNED | ON_BASELINE)) ? -1 : 0;
    svg_print(&added->words, "%s", "");
    return &added->words;
}

spot compass(label_side side)
{
    return side < CENTRE ? polar(1, -PI / 4 * side) : ORIGIN;
}

/* Far enough out to clear any handle, joint, dot or target there. */
static double gap_at(view *v, spot at)
{
    double gap = GAP;
    for (const control *k = v->canvas->controls; k; k = k->next)
        if (k->kind > ORBIT && k->view == v &&
            page_distance(place(v, handle_point(k)), at) < 1)
            gap = GAP_AT_A_HANDLE;
    for (int i = 0; i < v->canvas->shape_count; i++) {
        const shape *s = &v->canvas->shapes[i];
        bool round =
            s->kind == DOT || (s->kind == TUBE && s->spots.count == 1);
        if (round && page_distance(s->spots.at[0], at) < 1)
            gap =
                fmax(gap, s->size * ((s->style & RING) ? 1.5 : 1) + 4);
    }
    return gap;
}

void label(view *v, tr_vec3 at, label_side side, style s,
           const char *format, ...)
{
    if (side > CENTRE)
        fail(v->canvas, "the label \"%s\" needs a compass side",
             format);
    spot p = place(v, at);
    va_list arguments;
    va_start(arguments, format);
    svg_print_list(add_label(v, p, carried_round(v, compass(side)),
                             gap_at(v, p), s),
                   format, arguments);
    va_end(arguments);
}

static double step_length(const path *p, int i)
{
    return tr_vec3_distance(p->at[i], p->at[i - 1]);
}

static spot spot_along(const path *p, double fraction)
{
    double left = 0;
    for (int i = 1; i < p->count; i++)
        left += fmax(fraction, 0) * step_length(p, i);
    for (int i = 1; i < p->count; i++) {
        double step = step_length(p, i);
        if (left < step)
            return between(p->at[i - 1], p->at[i], left / step);
        left -= step;
    }
    return p->at[p->count - 1];
}

static spot direction_beside(const path *p, double fraction,
                             label_side side)
{
    if (side <= CENTRE)
        return compass(side);
    spot before = spot_along(p, fraction - 0.02);
    spot after = spot_along(p, fraction + 0.02);
    spot ahead =
        polar(1, atan2(after.y - before.y, after.x - before.x));
    spot left = xy(ahead.y, -ahead.x);
    spot inwards = tr_vec3_sub(path_middle(p), spot_along(p, fraction));
    if (side == AHEAD)
        return ahead;
    if (side == ON_RIGHT ||
        (side == OUTSIDE && tr_vec3_dot(left, inwards) > 1e-6))
        return tr_vec3_scale(left, -1);
    return left;
}

static void label_last_line(view *v, double fraction, label_side side,
                            const char *format, va_list arguments)
{
    const path *line = &v->last_line;
    if (line->count == 0) {
        if (!is_moved(v->canvas))
            fail(v->canvas, "the label \"%s\" has no line in sight",
                 format);
        return;
    }
    spot at = spot_along(line, fraction);
    bool on_bone = v->last_style & OPAQUE;
    svg_print_list(
        add_label(v, at, direction_beside(line, fraction, side),
                  on_bone ? GAP + 4 : gap_at(v, at), v->last_style),
        format, arguments);
}

void label_line(view *v, double fraction, label_side side,
                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    label_last_line(v, fraction, side, format, arguments);
    va_end(arguments);
}

void label_tip(view *v, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    label_last_line(v, 1, v->kind == PLOT_VIEW ? EAST : AHEAD, format,
                    arguments);
    va_end(arguments);
}

void label_corner(view *v, label_side corner, style s,
                  const char *format, ...)
{
    spot out = compass(corner);
    box a = v->area;
    spot at = xy(a.left + (a.right - a.left) * (1 + round(out.x)) / 2,
                 a.top + (a.bottom - a.top) * (1 + round(out.y)) / 2);
    v->drawn_in = true;
    va_list arguments;
    va_start(arguments, format);
    svg_print_list(
        add_label(v, at, tr_vec3_scale(out, -1), GAP, s | PINNED),
        format, arguments);
    va_end(arguments);
}

void label_key(view *v, tr_vec3 at, style s, const char *format, ...)
{
    spot start = place(v, at);
    spot sample[] = {start, along(start, 30, X_AXIS)};
    add_shape(v, STROKE, MARKS, s | ON_TOP, sample, 2);
    va_list arguments;
    va_start(arguments, format);
    svg_print_list(
        add_label(v, sample[1], compass(EAST), GAP, s | ON_BASELINE),
        format, arguments);
    va_end(arguments);
}
