/* The life of a canvas: its parameters, its shapes and its faults. */
#include "declared.h"

#include <stdlib.h>
#include <string.h>

canvas *canvas_open(const char *name, setting *settings, int count)
{
    canvas *c = allocate(sizeof *c);
    c->name = name;
    c->settings = settings;
    c->setting_count = count;
    panels(c, 1, 320);
    return c;
}

double parameter(canvas *c, const char *name, double usual)
{
    for (int i = 0; i < c->setting_count; i++) {
        if (strcmp(c->settings[i].name, name) == 0) {
            c->settings[i].used = true;
            return c->settings[i].value;
        }
    }
    return usual;
}

void fail(canvas *c, const char *format, ...)
{
    if (canvas_fault(c))
        return;
    va_list arguments;
    va_start(arguments, format);
    svg_print_list(&c->fault, format, arguments);
    va_end(arguments);
}

const char *canvas_fault(const canvas *c)
{
    return c->fault.chars;
}

bool is_moved(const canvas *c)
{
    return c->controls && c->setting_count > 0;
}

shape *add_shape(view *v, int kind, layer l, style s, const spot *spots,
                 int count)
{
    canvas *c = v->canvas;
    c->shapes = with_room(c->shapes, sizeof *c->shapes,
                          c->shape_count + 1, &c->shape_capacity);
    shape *added = &c->shapes[c->shape_count];
    *added = (shape){.kind = kind,
                     .view = v,
                     .style = s,
                     .layer = l,
                     .pigment = pigment_of(s),
                     .order = c->shape_count++};
    for (int i = 0; i < count; i++)
        path_add(&added->spots, spots[i]);
    return added;
}

void note_pose(view *v, spot at, style s, int part)
{
    canvas *c = v->canvas;
    if (clips(v, s))
        return;
    c->pose = with_room(c->pose, sizeof *c->pose, c->pose_count + 1,
                        &c->pose_capacity);
    c->pose[c->pose_count++] =
        (pose_spot){v, at, 8 * part + (int)(s & COLOUR_BITS)};
}

/* Labels are checked when they are typeset and their sizes known. */
static void check_bounds(canvas *c, const shape *s)
{
    static const char *const kinds[] = {"line", "face",   "region",
                                        "dot",  "sphere", "rod"};
    static const char *const edges[] = {"left", "right", "top",
                                        "bottom"};
    double leeway = is_moved(c) ? 10 * PICTURE_WIDTH : 0.01;
    for (int i = 0; i < s->spots.count; i++) {
        spot p = s->spots.at[i];
        if (!isfinite(p.x + p.y + p.z + s->size))
            fail(c, "a size or a direction is not finite");
        const double beyond[] = {-p.x, p.x - PICTURE_WIDTH, -p.y,
                                 p.y - c->height};
        for (int edge = 0; edge < 4 && s->kind != LABEL; edge++)
            if (beyond[edge] + s->size > leeway)
                fail(c,
                     "a %s leaves the picture at the %s: show more in "
                     "its view, or draw it CLIPPED",
                     kinds[s->kind], edges[edge]);
    }
}

bool settle_scene(canvas *c)
{
    declare_viewpoint(c);
    for (view *v = c->views; v; v = v->next) {
        if (v->trace.count > 0)
            fail(c, "a trace was begun and never drawn");
        if (v->kind == PLOT_VIEW && !canvas_fault(c))
            draw_plot_axes(v);
    }
    if (c->shape_count == 0) {
        fail(c, "nothing was drawn");
        return false;
    }
    fit_views(c);
    for (int i = 0; i < c->shape_count; i++)
        check_bounds(c, &c->shapes[i]);
    return !canvas_fault(c);
}

const char *canvas_finish(canvas *c)
{
    if (!settle_scene(c))
        return NULL;
    order_shapes(c);
    find_screens(c);
    write_svg(c);
    return c->svg.chars;
}

void canvas_close(canvas *c)
{
    for (int i = 0; i < c->shape_count; i++) {
        path_free(&c->shapes[i].spots);
        free(c->shapes[i].words.chars);
    }
    while (c->views) {
        view *v = c->views;
        c->views = v->next;
        path_free(&v->trace);
        path_free(&v->last_line);
        free(v);
    }
    close_controls(c);
    close_screens(c);
    free(c->pose);
    free(c->shapes);
    free(c->svg.chars);
    free(c->fault.chars);
    free(c);
}
