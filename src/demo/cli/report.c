#include "cli.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

line exact(double value) {
    line n;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(n.text, sizeof n.text, "%.*g", digits, value);
        if (strtod(n.text, NULL) == value) break;
    }
    return n;
}

static const char *truth(bool value) { return value ? "true" : "false"; }
static void print_point(FILE *to, hit_vec p) {
    fprintf(to, "[%s, %s]", exact(p.x).text, exact(p.y).text);
}

static void print_points(FILE *to, const hit_vec *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fputs(i > 0 ? ", " : "[", to);
        print_point(to, points[i]);
    }
    fputc(']', to);
}

static void print_pair(FILE *to, hit_ivec a, hit_ivec b) {
    fprintf(to, "\"a\": [%d, %d], \"b\": [%d, %d]", a.x, a.y, b.x, b.y);
}

static void print_pixels(FILE *to, hit_overlap pixels) {
    const hit_rect r = pixels.bounds;
    fprintf(to, "\"area\": %" PRId64 ", \"bounds\": [%d, %d, %d, %d]", pixels.area, r.x, r.y, r.w,
            r.h);
}

static void print_outline(FILE *to, const hit_outline *outline) {
    fputs(", \"outline\": [", to);
    for (size_t i = 0; i < outline->count; i++) {
        const hit_loop *loop = &outline->loops[i];
        fputs(i > 0 ? ",\n    {" : "\n    {", to);
        print_pixels(to, (hit_overlap){.area = loop->area, .bounds = loop->bounds});
        fputs(", \"corners\": ", to);
        print_points(to, loop->corners, loop->count);
        fputc('}', to);
    }
    fputc(']', to);
}

static void print_overlap(FILE *to, const scene *s) {
    const results *r = &s->results;
    fputc('{', to);
    print_pixels(to, r->overlap);
    fputs(", \"centroid\": ", to);
    print_point(to, r->overlap.centroid);
    fputs(", \"texels\": {", to);
    print_pair(to, sprite_texel_at(&s->sprites[SPRITE_A], r->first_pixel),
               sprite_texel_at(&s->sprites[SPRITE_B], r->first_pixel));
    fputs("}}", to);
}

static void print_contact(FILE *to, const scene *s) {
    const hit_shape *a = &s->sprites[SPRITE_A].shape;
    const hit_shape *b = &s->sprites[SPRITE_B].shape;
    const bool hit = s->results.overlap.area > 0;
    fprintf(to, "  \"boxes_overlap\": %s,\n  \"overlap\": %s", truth(s->results.boxes_overlap),
            hit ? "" : "null");
    if (hit) print_overlap(to, s);

    const hit_gap gap = hit ? (hit_gap){0} : hit_nearest(a, b, INT_MAX);
    fputs(gap.found ? ",\n  \"gap\": " : ",\n  \"gap\": null", to);
    if (gap.found) {
        fprintf(to, "{\"distance\": %s, ", exact(gap.distance).text);
        print_pair(to, gap.a, gap.b);
        fputc('}', to);
    }

    hit_ivec out;
    const bool freed = hit && hit_separate(b, a, 1, FULL_REACH, &out);
    fputs(freed ? ",\n  \"push_out\": " : ",\n  \"push_out\": null", to);
    if (freed) print_point(to, (hit_vec){out.x, out.y});
}

static void print_scene(FILE *to, const app *a, int tolerance,
                        hit_outline *const outlines[SPRITES]) {
    const scene *s = &a->scene;
    fprintf(to, "{\n  \"seed\": %" PRIu64 ",\n  \"alpha_above\": %d,\n  \"tolerance\": %d,\n",
            s->square.seed, s->alpha_above, tolerance);
    fputs("  \"square\": {\"corners\": ", to);
    print_points(to, s->square.corners, CORNERS);
    fprintf(to, ", \"under_pointer\": %s},\n", truth(a->p_hits_square));
    for (int i = 0; i < SPRITES; i++) {
        const sprite *sp = &s->sprites[i];
        fprintf(to, "  \"%c\": {\"width\": %d, \"height\": %d, ", 'a' + i, sp->set.frame.w,
                sp->set.frame.h);
        print_pixels(to, sp->footprint);
        if (outlines[i]) print_outline(to, outlines[i]);
        fputs("},\n", to);
    }
    print_contact(to, s);
    fprintf(to, ",\n  \"shared_alpha\": %d\n}\n", s->searches.shared_alpha.low);
}

/* The window gives up on answers that are slow or short of memory, so the report finds its own. */
exit_status print_report(FILE *to, app *a, const options *o) {
    a->scene.searches.shared_alpha = alpha_search_begin(a->scene.sprites);
    for (alpha_search *shared = &a->scene.searches.shared_alpha; shared->low < shared->high;) {
        if (alpha_search_step(shared, a->scene.sprites)) continue;
        fputs("hittest: cannot write the report: out of memory\n", stderr);
        return STATUS_FAILED;
    }

    hit_outline *outlines[SPRITES] = {NULL};
    hit_status status = HIT_OK;
    for (int i = 0; i < SPRITES && status == HIT_OK && o->outline; i++) {
        const hit_shape shape = sprite_in_file(&a->scene.sprites[i]);
        status = hit_outline_create(&outlines[i], &shape, a->scene.outline_tolerance);
        if (status != HIT_OK)
            complain(a, &a->scene.sprites[i],
                     status == HIT_TOO_LARGE ? "its outline has more than 2^22 corners"
                                             : hit_status_text(status));
    }
    if (status == HIT_OK) print_scene(to, a, o->tolerance, outlines);
    for (int i = 0; i < SPRITES; i++) hit_outline_destroy(outlines[i]);
    return status == HIT_OK ? STATUS_DONE : STATUS_FAILED;
}
