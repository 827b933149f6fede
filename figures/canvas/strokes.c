/* Writes lines and their heads. In space a curve is heavier where it is
   nearer, and an arrow is a lit rod with a cone. */
#include "scene.h"

/* A curve has this many weights each side of its usual one. */
enum { WEIGHTS = 2, FEWEST_SPOTS_OF_A_CURVE = 9 };
/* A curve of a smaller radius than this uses only some of them. */
static const double DEEP = 45;

typedef struct {
    visibility seen;
    int nearness; /* from -WEIGHTS to WEIGHTS */
} look;

double width_of(style s)
{
    return (s & HAIRLINE) ? 0.7
           : (s & THICK)  ? 3.2
           : (s & THIN)   ? 1.15
                          : 2;
}

static void end_run(text *out, style s, look how)
{
    bool hidden = how.seen == HIDDEN;
    double width =
        width_of(hidden ? (s & ~THICK) | THIN : s) *
        ((s & LIT) && !hidden ? 1.4 : 1 + 0.19 * how.nearness);
    double opacity = opacity_of(s, how.seen);
    if (how.seen == IN_SIGHT && how.nearness < 0)
        opacity *= 1 + 0.17 * how.nearness;
    /* A solid is as pale in the dark theme, so a line behind it keeps
       the light theme's colour. */
    tr_vec3 rgb = pigment_of(s);
    if (hidden)
        svg_print(out, " stroke=\"#%02x%02x%02x\"", (unsigned)rgb.x,
                  (unsigned)rgb.y, (unsigned)rgb.z);
    else
        svg_put(out, " stroke=\"currentColor\"");
    svg_attribute(out, "stroke-width", width);
    if (opacity < 1)
        svg_attribute(out, "stroke-opacity", opacity);
    if (s & DOTTED)
        svg_print(out, " stroke-dasharray=\"0.4 %g\"",
                  1.5 * width + 1.8);
    else if ((s & DASHED) || hidden)
        svg_print(out, " stroke-dasharray=\"%g %g\"", 2 * width + 2.5,
                  1.5 * width + 2.5);
    else if (opacity < 1 && how.nearness) /* round ends would overlap */
        svg_put(out, " stroke-linecap=\"butt\"");
    svg_put(out, "/>\n");
}

void end_stroke(text *out, style s, visibility seen)
{
    end_run(out, s, (look){seen, 0});
}

static void write_run(text *out, style s, const path *run, look how)
{
    if (how.seen == CROSSED)
        return;
    begin_path(out, colour_of(s), run->at, run->count, false);
    end_run(out, s, how);
    if (!(s & LIT) || how.seen != IN_SIGHT)
        return;
    const spot to_light = xy(-0.15 * width_of(s), -0.2 * width_of(s));
    const spot ends[] = {along(run->at[0], 1, to_light),
                         along(run->at[run->count - 1], 1, to_light)};
    begin_path(out, "shine", ends, 2, false);
    svg_attribute(out, "stroke-width", 0.4 * width_of(s));
    svg_put(out, " stroke=\"currentColor\" stroke-opacity=\".4\"/>\n");
}

/* A curve's middle depth, and the depth of each step in its weight. */
static void find_depths(const shape *line, double *middle, double *step)
{
    const path *p = &line->spots;
    double near = -INFINITY, far = INFINITY, radius = DEEP;
    for (int i = 0; i < p->count; i++) {
        near = fmax(near, p->at[i].z);
        far = fmin(far, p->at[i].z);
        radius = fmax(radius, tr_vec3_distance(p->at[i], p->at[0]) / 2);
    }
    bool varies = p->count >= FEWEST_SPOTS_OF_A_CURVE &&
                  !(line->style & (HAIRLINE | FAINT));
    *middle = (near + far) / 2;
    *step = varies ? fmax(radius, (near - far) / 2) / (WEIGHTS + 0.49)
                   : INFINITY;
}

/* Looks every unit or so, and starts a new run at each change. */
static void write_shaft(text *out, const shape *line, style s,
                        const path *shaft)
{
    path run = {0};
    look how = {IN_SIGHT, 0};
    bool in_space = line->view->kind == SPACE_VIEW, begun = false;
    double middle = 0, step = 1;
    if (in_space)
        find_depths(line, &middle, &step);
    bool varies = in_space && (can_be_hidden(line) || isfinite(step));
    path_add(&run, shaft->at[0]);
    for (int i = 1; i < shaft->count; i++) {
        spot a = shaft->at[i - 1], b = shaft->at[i];
        double length = varies ? page_distance(a, b) : 0;
        int steps = varies ? (int)(length + 1.001) : 0;
        spot heading =
            tr_vec3_scale(tr_vec3_sub(b, a), 1 / fmax(length, 1e-9));
        for (int k = 0; k < steps; k++, begun = true) {
            spot at = between(a, b, (k + 0.5) / steps);
            look now = {visibility_of(line, at, heading),
                        (int)round((at.z - middle) / step)};
            now.nearness *= now.seen < HIDDEN;
            if (begun && (now.seen != how.seen ||
                          now.nearness != how.nearness)) {
                spot change = between(a, b, (double)k / steps);
                path_add(&run, change);
                write_run(out, s, &run, how);
                run.count = 0;
                path_add(&run, change);
            }
            how = now;
        }
        path_add(&run, b);
    }
    write_run(out, s, &run, how);
    path_free(&run);
}

static void reverse(path *p)
{
    for (int i = 0, j = p->count - 1; i < j; i++, j--) {
        spot kept = p->at[i];
        p->at[i] = p->at[j];
        p->at[j] = kept;
    }
}

typedef double measure(spot a, spot b);

static double space_distance(spot a, spot b)
{
    return tr_vec3_distance(a, b);
}

/* Ends the path this far, as the crow flies, from where it did. */
static void cut_back(path *p, double by, measure *distance)
{
    spot tip = p->at[p->count - 1];
    while (p->count > 2 && distance(p->at[p->count - 2], tip) < by)
        p->count--;
    spot a = p->at[p->count - 2], b = p->at[p->count - 1];
    double far = distance(a, tip), near = distance(b, tip);
    if (far > near)
        p->at[p->count - 1] = between(b, a, (by - near) / (far - near));
}

typedef struct {
    spot tip, base; /* the shaft ends at the base */
    double length;  /* 0 if there is no head */
} head;

/* Shortens the shaft to meet the head. */
static head make_head(const shape *line, path *shaft)
{
    bool cone = line->view->kind == SPACE_VIEW;
    measure *distance = cone ? space_distance : page_distance;
    spot tip = shaft->at[shaft->count - 1];
    double room = 0;
    for (int i = 0; i < shaft->count; i++)
        room = fmax(room, distance(shaft->at[i], tip));
    double length =
        fmin((cone ? 1.2 : 1) * (5.5 + 3.4 * width_of(line->style)),
             (cone ? 0.5 : 0.7) * room);
    if (length < 0.1)
        return (head){tip, tip, 0};
    cut_back(shaft, cone ? length : 0.76 * length, distance);
    return (head){tip, shaft->at[shaft->count - 1], length};
}

static void write_barbs(text *out, style s, head h)
{
    spot back =
        polar(h.length, atan2(h.base.y - h.tip.y, h.base.x - h.tip.x));
    spot barb = along(h.tip, 1, back), aside = xy(-back.y, back.x);
    spot outline[] = {h.tip, along(barb, 0.35, aside), h.base,
                      along(barb, -0.35, aside)};
    begin_path(out, colour_of(s), outline, 4, true);
    end_fill(out, opacity_of(s, IN_SIGHT));
}

/* Part of a cone's rim, joined to the tip if there is one. */
static void begin_rim(text *out, const char *colour, const spot rim[3],
                      double from, double to, const spot *tip)
{
    enum { MOST_STEPS = 14 };
    spot outline[MOST_STEPS + 2] = {{0}};
    int steps = (int)ceil((to - from) / 6.3 * MOST_STEPS);
    for (int i = 0; i <= steps; i++) {
        double t = from + (to - from) * i / steps;
        outline[i] =
            along(along(rim[0], cos(t), rim[1]), sin(t), rim[2]);
    }
    outline[steps + 1] = tip ? *tip : outline[0];
    begin_path(out, colour, outline, steps + 2, true);
}

static void write_cone(text *out, const shape *line, head h)
{
    spot axis = tr_vec3_sub(h.tip, h.base);
    double radius = 0.32 * h.length, shown = hypot(axis.x, axis.y);
    /* A rim as round as it should be would hide which way it points. */
    double minor = 0.2 * fabs(axis.z);
    spot ahead =
        shown > 1e-6 ? xy(axis.x / shown, axis.y / shown) : X_AXIS;
    double to_light = ahead.x - 0.5 * ahead.y > 0 ? radius : -radius;
    const spot rim[] = {h.base,
                        xy(to_light * ahead.y, -to_light * ahead.x),
                        tr_vec3_scale(ahead, minor)};
    double tangent = shown > minor ? asin(minor / shown) : PI / 2;
    double opacity = opacity_of(
        line->style,
        visibility_of(line, between(h.base, h.tip, 0.5), ORIGIN));
    begin_rim(out, colour_of(line->style), rim, PI - tangent,
              2 * PI + tangent, shown > minor ? &h.tip : NULL);
    end_fill(out, opacity);
    if (opacity < 1)
        return;
    bool away = axis.z < -1e-6;
    begin_rim(out, "shine", rim, away ? 0.7 : -1.45, away ? 1.45 : -0.7,
              &h.tip);
    end_fill(out, shown > minor || !away ? 0.45 : 0);
    if (away) {
        begin_rim(out, "shade", rim, 0, 2 * PI, NULL);
        end_fill(out, 0.3);
    }
}

void write_stroke(text *out, const shape *line)
{
    path shaft = line->spots;
    head heads[2] = {{.length = 0}, {.length = 0}};
    if (line->style & BACK_ARROW) {
        reverse(&shaft);
        heads[0] = make_head(line, &shaft);
        reverse(&shaft);
    }
    if (line->style & ARROW)
        heads[1] = make_head(line, &shaft);
    bool in_space = line->view->kind == SPACE_VIEW;
    for (int i = 0; i < 2 && !in_space; i++)
        if (heads[i].length > 0)
            write_barbs(out, line->style, heads[i]);
    style s = line->style;
    bool plain =
        !(line->style & (THIN | DASHED | DOTTED | FAINT | HAIRLINE));
    if (in_space && plain && line->spots.count == 2 &&
        heads[1].length > 0)
        s |= LIT;
    write_shaft(out, line, s, &shaft);
    for (int i = 0; i < 2 && in_space; i++)
        if (heads[i].length > 0)
            write_cone(out, line, heads[i]);
}
