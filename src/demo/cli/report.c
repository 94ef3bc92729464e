#include "report.h"

#include "options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct numeral {
    char text[32];
} numeral;

/* The shortest decimal that reads back as the same double. */
static numeral exact(double value) {
    numeral n;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(n.text, sizeof n.text, "%.*g", digits, value);
        if (strtod(n.text, NULL) == value) break;
    }
    return n;
}

/* ---- JSON */

static const char *truth(bool value) { return value ? "true" : "false"; }
static void print_point(FILE *to, hit_vec p) {
    fprintf(to, "[%s, %s]", exact(p.x).text, exact(p.y).text);
}

static void print_pixels(FILE *to, hit_overlap pixels) {
    const hit_rect r = pixels.bounds;
    fprintf(to, "\"area\": %" PRId64 ", \"bounds\": [%d, %d, %d, %d]", pixels.area, r.x, r.y, r.w,
            r.h);
}

void print_report(FILE *to, const scene *s) {
    const results *r = &s->results;
    fprintf(to, "{\n  \"seed\": %" PRIu64 ",\n  \"tolerance\": %d,\n  \"square\": {\"corners\": [",
            s->square.seed, s->tolerance);
    for (int i = 0; i < CORNERS; i++) {
        fputs(i > 0 ? ", " : "", to);
        print_point(to, s->square.corners[i]);
    }
    fprintf(to, "], \"under_pointer\": %s},\n", truth(r->in_square));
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
    fputs(r->has_push_out ? ",\n  \"push_out\": " : ",\n  \"push_out\": null", to);
    if (r->has_push_out) print_point(to, (hit_vec){r->push_out.x, r->push_out.y});
    fputs("\n}\n", to);
}

/* ---- The command line. Each of these appends at `end`, and returns the new end. */

enum { ROOM_FOR_FLAGS = 1024, ROOM_PER_CHARACTER = 4 };

static char *add_sprite_flags(char *end, const sprite *sp, int letter) {
    const pose *p = &sp->pose;
    end += sprintf(end, " --pose-%c %s,%s,%s,%s,%s", letter, exact(p->centre.x).text,
                   exact(p->centre.y).text, exact(p->degrees).text, exact(p->scale.x).text,
                   exact(p->scale.y).text);
    if (sprite_is_sheet(sp))
        end += sprintf(end, " --frame-%c %d,%d,%d,%d", letter, sp->frame.x, sp->frame.y,
                       sp->frame.w, sp->frame.h);
    return end;
}

/* Between single quotes nothing is special but a quote, which has to step outside them. */
static char *add_path(char *end, const char *path) {
    if (!path) return end + sprintf(end, " " BUILT_IN_NAME);
    end += sprintf(end, " '");
    for (; *path; path++) end += *path == '\'' ? sprintf(end, "'\\''") : sprintf(end, "%c", *path);
    return end + sprintf(end, "'");
}

char *reproducing_command(const scene *s) {
    const char *a = s->sprites[SPRITE_A].path;
    const char *b = s->sprites[SPRITE_B].path;
    char *command =
        malloc(ROOM_FOR_FLAGS + ROOM_PER_CHARACTER * ((a ? strlen(a) : 0) + (b ? strlen(b) : 0)));
    if (!command) return NULL;

    char *end = command + sprintf(command, "hittest --seed %" PRIu64 " --tolerance %d",
                                  s->square.seed, s->tolerance);
    if (s->has_key) end += sprintf(end, " --key %06X", (unsigned)s->key);
    for (int i = 0; i < SPRITES; i++) end = add_sprite_flags(end, &s->sprites[i], 'a' + i);
    if (a || b) end = add_path(end + sprintf(end, " --"), a);
    if (b) add_path(end, b);
    return command;
}
