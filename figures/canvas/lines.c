/* Lines, polygons and dots, from which other shapes are made. */
#include "scene.h"

static void add_stroke(view *v, const path *p, style s)
{
    if (p->count < 2)
        return;
    add_shape(v, STROKE, (s & HAIRLINE) ? BACKDROP : LINES, s, p->at,
              p->count);
    for (int i = 0; i < p->count; i++)
        path_add(&v->last_line, p->at[i]);
}

/* Between two samples of a curve, as from -pi to pi. */
static bool angle_wraps(const view *v, spot from, spot to)
{
    if (v->kind != PLOT_VIEW || v->y.kind != ANGLE_AXIS)
        return false;
    double rise = point_at(v, to).y - point_at(v, from).y;
    return fabs(fabs(rise) - 2 * PI) < PI / 2 &&
           fabs(to.x - from.x) < (v->area.right - v->area.left) / 16;
}

void add_line(view *v, const spot *spots, int count, style s)
{
    path piece = {0};
    style piece_style = s;
    v->last_line.count = 0;
    v->last_style = s;
    if (count == 2 && (s & ARROW))
        note_pose(v, spots[1], s, ARROW_PART);
    for (int i = 1; i < count; i++) {
        spot from = spots[i - 1], to = spots[i];
        bool wraps = count > 2 && angle_wraps(v, from, to);
        if (!wraps &&
            (!clips(v, s) || clip_segment(v->area, &from, &to))) {
            if (piece.count == 0)
                path_add(&piece, from);
            path_add(&piece, to);
        }
        if (clips(v, s) && !box_holds(v->area, spots[0]))
            piece_style &= ~BACK_ARROW;
        if (wraps || (clips(v, s) && !box_holds(v->area, spots[i]))) {
            add_stroke(v, &piece, piece_style & ~ARROW);
            piece_style &= ~BACK_ARROW;
            piece.count = 0;
        }
    }
    add_stroke(v, &piece, piece_style);
    path_free(&piece);
}

void add_rule(view *v, spot from, spot to, style s)
{
    spot ends[] = {from, to};
    add_shape(v, STROKE, BACKDROP, s | ON_TOP, ends, 2);
}

static path place_all(view *v, const tr_vec3 *points, int count)
{
    path p = {0};
    for (int i = 0; i < count; i++)
        path_add(&p, place(v, points[i]));
    return p;
}

void draw_polyline(view *v, const tr_vec3 *points, int count, style s)
{
    path p = place_all(v, points, count);
    add_line(v, p.at, p.count, s);
    path_free(&p);
}

void draw_segment(view *v, tr_vec3 from, tr_vec3 to, style s)
{
    tr_vec3 ends[] = {from, to};
    draw_polyline(v, ends, 2, s);
}

void draw_arrow(view *v, tr_vec3 from, tr_vec3 to, style s)
{
    draw_segment(v, from, to, s | ARROW);
}

static void add_tint(view *v, const path *outline, style s)
{
    bool in_space = v->kind == SPACE_VIEW;
    shape *face =
        add_shape(v, FACE, in_space ? BODIES : TINTS,
                  s | NO_EDGE | HIDES, outline->at, outline->count);
    face->tint = (s & THICK) ? 0.5 : 0.17;
    face->depth = in_space ? path_middle(outline).z : 0;
    if (clips(v, s))
        clip_polygon(v->area, &face->spots);
}

void draw_polygon(view *v, const tr_vec3 *points, int count, style s)
{
    path p = place_all(v, points, count);
    if (s & (FILLED | NO_EDGE))
        add_tint(v, &p, s);
    if (!(s & NO_EDGE) && p.count > 0) {
        path_add(&p, p.at[0]);
        add_line(v, p.at, p.count, s);
    }
    path_free(&p);
}

void trace(view *v, tr_vec3 point)
{
    path_add(&v->trace, point);
}

void draw_trace(view *v, style s)
{
    draw_polyline(v, v->trace.at, v->trace.count, s);
    v->trace.count = 0;
}

void draw_closed_trace(view *v, style s)
{
    draw_polygon(v, v->trace.at, v->trace.count, s);
    v->trace.count = 0;
}

shape *add_dot(view *v, spot at, double radius, style s)
{
    shape *dot = add_shape(v, DOT, MARKS, s, &at, 1);
    dot->size = radius;
    note_pose(v, at, s, DOT_PART);
    return dot;
}

void draw_dot(view *v, tr_vec3 at, style s)
{
    spot p = place(v, at);
    if (!clips(v, s) || box_holds(v->area, p))
        add_dot(v, p, (s & SMALL) ? 2.3 : (s & THICK) ? 5.5 : 3.8, s);
}
