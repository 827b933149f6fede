/* Writes the scene as SVG. Colours are classes of figures.css, and
   labels are text elements for build/figures/ to typeset. */
#include "scene.h"

/* A path may miss a spot by this much, in units. */
static const double UNSEEN = 0.08;
enum { LONGEST_SKIP = 5 };

const char *colour_of(style s)
{
    static const char *const names[] = {"ink",    "grey",  "blue",
                                        "red",    "green", "orange",
                                        "purple", "sky"};
    return names[s & COLOUR_BITS];
}

double opacity_of(style s, visibility seen)
{
    double own = (s & (FAINT | HAIRLINE)) ? 0.38 : 1;
    return seen == IN_SIGHT ? own : own * 0.36;
}

/* Does a straight line between two spots pass all those between? */
static bool can_skip(const spot *spots, int from, int to)
{
    for (int i = from + 1; i < to; i++) {
        spot miss = tr_vec3_sub(
            spots[i], nearest_on(spots[from], spots[to], spots[i]));
        if (miss.x * miss.x + miss.y * miss.y > UNSEEN * UNSEEN)
            return false;
    }
    return to - from <= LONGEST_SKIP;
}

void begin_path(text *out, const char *colour, const spot *spots,
                int count, bool closed)
{
    svg_put(out, colour ? "<path class=\"f-" : "<path");
    svg_put(out, colour ? colour : "");
    svg_put(out, colour ? "\" d=\"" : " d=\"");
    int written = 0;
    for (int i = 0; i < count; i++) {
        if (count > LONGEST_SKIP && i > 0 && i < count - 1 &&
            can_skip(spots, written, i + 1))
            continue;
        written = i;
        svg_number(out, i == 0 ? "M" : "L", spots[i].x);
        svg_number(out, " ", spots[i].y);
    }
    svg_put(out, closed ? "Z\"" : "\"");
}

void end_fill(text *out, double opacity)
{
    svg_print(out, " fill=\"currentColor\" fill-opacity=\"%.3g\"/>\n",
              opacity);
}

static void write_face(text *out, const shape *face)
{
    const char *colour = colour_of(face->style);
    const path *p = &face->spots;
    if (p->count < 3)
        return;
    if (face->style & LIT) {
        write_lit_face(out, face);
        return;
    }
    if (face->style & OPAQUE) {
        begin_path(out, "paper", p->at, p->count, true);
        end_fill(out, 1);
    }
    begin_path(out, colour, p->at, p->count, true);
    end_fill(out, face->tint * opacity_of(face->style, IN_SIGHT));
    if (!(face->style & NO_EDGE)) {
        begin_path(out, colour, p->at, p->count, true);
        end_stroke(out, face->style, IN_SIGHT);
    }
}

static void write_region(text *out, const shape *region)
{
    svg_print(out, "<path class=\"f-%s\" d=\"",
              colour_of(region->style));
    for (int i = 0; i < region->spots.count; i++) {
        spot s = region->spots.at[i];
        svg_print(out, "%c%.1f %.1f", s.z == STARTS_LOOP ? 'M' : 'L',
                  s.x, s.y);
    }
    svg_print(out, "\"");
    end_fill(out, region->tint * opacity_of(region->style, IN_SIGHT));
}

static void begin_mark(text *out, const char *colour, const shape *dot)
{
    spot at = dot->spots.at[0], corners[4];
    if (!(dot->style & (SQUARE | DIAMOND))) {
        svg_print(out, "<circle class=\"f-%s\"", colour);
        svg_attribute(out, "cx", at.x);
        svg_attribute(out, "cy", at.y);
        svg_attribute(out, "r", dot->size);
        return;
    }
    for (int i = 0; i < 4; i++)
        corners[i] = along(
            at, 1.3 * dot->size,
            polar(1, PI / 2 * ((dot->style & SQUARE) ? i + 0.5 : i)));
    begin_path(out, colour, corners, 4, true);
}

static void write_dot(text *out, const shape *dot)
{
    visibility seen = visibility_of(dot, dot->spots.at[0], ORIGIN);
    style s = dot->style & ~(DASHED | DOTTED | THICK);
    if (s & HOLLOW) {
        begin_mark(out, "paper", dot);
        end_fill(out, 1);
    }
    begin_mark(out, colour_of(s), dot);
    if (s & (HOLLOW | RING))
        end_stroke(out, (s & RING) ? s : s | THIN,
                   seen == IN_SIGHT ? seen : VEILED);
    else
        end_fill(out, opacity_of(s, seen));
}

static void write_ball(text *out, const shape *ball)
{
    const char *name = ball->view->canvas->name;
    const char *colour = colour_of(ball->style);
    if (ball->style & LIT) {
        write_lit_ball(out, ball);
        return;
    }
    svg_print(
        out,
        "<radialGradient id=\"%s.ball%d\" class=\"f-%s\" cx=\".38\" "
        "cy=\".32\" r=\".72\">",
        name, ball->order, colour);
    for (int i = 0; i <= 4; i++)
        svg_print(out,
                  "<stop offset=\"%g\" class=\"f-glow%d\" "
                  "stop-color=\"currentColor\"/>",
                  i / 4.0, i);
    svg_print(out, "</radialGradient>\n");
    begin_mark(out, colour, ball);
    svg_print(out, " fill=\"url(#%s.ball%d)\" fill-opacity=\"%g\"",
              name, ball->order, opacity_of(ball->style, IN_SIGHT));
    end_stroke(out, ball->style | THIN, IN_SIGHT);
}

static void write_label(text *out, const shape *l)
{
    svg_print(out, "<text class=\"f-%s\"", colour_of(l->style));
    svg_attribute(out, "x", l->spots.at[0].x);
    svg_attribute(out, "y", l->spots.at[0].y);
    svg_attribute(out, "font-size", (l->style & SMALL) ? 15 : 18);
    svg_attribute(out, "opacity", (l->style & FAINT) ? 0.65 : 1);
    svg_attribute(out, "data-dx", l->direction.x);
    svg_attribute(out, "data-dy", l->direction.y);
    svg_attribute(out, "data-gap", l->size);
    svg_attribute(out, "data-baseline", (l->style & ON_BASELINE) != 0);
    svg_attribute(out, "data-panel", panel_index(l->view));
    svg_content(out, l->words.chars, "text");
}

/* Paper round a line or target that is meant to show over solids,
   whose colours do not change with the theme as its own does. */
static void write_halo(text *out, const shape *s)
{
    bool arrow = (s->style & ARROW) && s->spots.count == 2;
    if (!(s->style & ON_TOP) || s->view->kind == PLOT_VIEW)
        return;
    if (s->kind == DOT && (s->style & RING))
        begin_mark(out, "paper", s);
    else if (s->kind == STROKE && !arrow)
        begin_path(out, "paper", s->spots.at, s->spots.count, false);
    else
        return;
    svg_attribute(out, "stroke-width", width_of(s->style) + 2.4);
    svg_put(out, " stroke=\"currentColor\" stroke-opacity=\".6\"/>\n");
}

/* Returns the first of the shapes that is not in the panel. */
static const shape *write_panel(text *out, const view *v,
                                const shape *s, const shape *end)
{
    static void (*const writers[])(text *, const shape *) = {
        [STROKE] = write_stroke, [FACE] = write_face,
        [REGION] = write_region, [DOT] = write_dot,
        [BALL] = write_ball,     [TUBE] = write_tube};
    box b = panel_box(v);
    svg_print(out, "<g class=\"f-panel\" data-box=\"%g %g %g %g\">\n",
              b.left, b.top, b.right - b.left, b.bottom - b.top);
    const shape *last = s;
    while (last < end && last->kind != LABEL &&
           panel_index(last->view) == panel_index(v))
        last++;
    for (; s < last && s->layer < LINES; s++)
        writers[s->kind](out, s);
    for (const shape *line = s; line < last; line++)
        write_halo(out, line);
    for (; s < last; s++)
        writers[s->kind](out, s);
    svg_put(out, "</g>\n");
    return s;
}

void write_svg(canvas *c)
{
    const shape *s = c->shapes, *end = s + c->shape_count;
    svg_begin(&c->svg, PICTURE_WIDTH, c->height,
              "class=\"tr-figure\" ");
    for (int i = 0; i <= panel_index(c->views); i++)
        for (const view *v = c->views; v; v = v->next)
            if (v->index == i)
                s = write_panel(&c->svg, v, s, end);
    for (; s < end; s++)
        write_label(&c->svg, s);
    svg_end(&c->svg);
}
