#include "cli.h"

#include <inttypes.h>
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

static void print_pixels(FILE *to, hit_overlap pixels) {
    const hit_rect r = pixels.bounds;
    fprintf(to, "\"area\": %" PRId64 ", \"bounds\": [%d, %d, %d, %d]", pixels.area, r.x, r.y, r.w,
            r.h);
}

void print_report(FILE *to, const app *a) {
    const scene *s = &a->scene;
    const results *r = &s->results;
    fprintf(to, "{\n  \"seed\": %" PRIu64 ",\n  \"tolerance\": %d,\n  \"square\": {\"corners\": [",
            s->square.seed, s->tolerance);
    for (int i = 0; i < CORNERS; i++) {
        fputs(i > 0 ? ", " : "", to);
        print_point(to, s->square.corners[i]);
    }
    fprintf(to, "], \"under_pointer\": %s},\n", truth(pointer_hits_square(a)));
    for (int i = 0; i < SPRITES; i++) {
        const sprite *sp = &s->sprites[i];
        fprintf(to, "  \"%c\": {\"width\": %d, \"height\": %d, ", 'a' + i, sp->frame.w,
                sp->frame.h);
        print_pixels(to, sp->footprint);
        fputs("},\n", to);
    }
    fprintf(to, "  \"boxes_overlap\": %s,\n  \"overlap\": %s", truth(r->boxes_overlap),
            r->overlap.area > 0 ? "{" : "null");
    if (r->overlap.area > 0) {
        print_pixels(to, r->overlap);
        fputs(", \"centroid\": ", to);
        print_point(to, r->overlap.centroid);
        fputc('}', to);
    }
    hit_ivec out;
    const bool freed =
        r->overlap.area > 0 &&
        hit_separate(&s->sprites[SPRITE_B].shape, &s->sprites[SPRITE_A].shape, 1, FULL_REACH, &out);
    fputs(freed ? ",\n  \"push_out\": " : ",\n  \"push_out\": null", to);
    if (freed) print_point(to, (hit_vec){out.x, out.y});
    fputs("\n}\n", to);
}
