#include "cli.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A string that grows; all zero to begin with. `text` is the caller's to free, and is NULL for good
 * once memory has run out. */
typedef struct builder {
    char *text;
    size_t length;
    bool failed;
} builder;

PRINTF_LIKE(2) static void append(builder *b, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t added = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *grown = b->failed ? NULL : realloc(b->text, b->length + added + 1);
    if (!grown) {
        free(b->text);
        *b = (builder){.failed = true};
        return;
    }
    va_start(arguments, format);
    vsnprintf(grown + b->length, added + 1, format, arguments);
    va_end(arguments);
    *b = (builder){grown, b->length + added, false};
}

/* ---- As a shell command */

static void append_sprite_flags(builder *b, const sprite *sp, int letter, bool with_files) {
    const pose *p = &sp->pose;
    append(b, " --pose-%c %s,%s,%s,%s,%s", letter, exact(p->position.x).text,
           exact(p->position.y).text, exact(p->degrees).text, exact(p->scale.x).text,
           exact(p->scale.y).text);
    if (sp->path && !with_files) return; /* its pivot and frame would not fit other art */
    if (sp->has_pivot)
        append(b, " --pivot-%c %s,%s", letter, exact(sp->pivot.x).text, exact(sp->pivot.y).text);
    if (sprite_is_sheet(sp))
        append(b, " --frame-%c %d,%d,%d,%d", letter, sp->frame.x, sp->frame.y, sp->frame.w,
               sp->frame.h);
}

/* Between single quotes nothing is special but a quote, which has to step outside them. */
static void append_path(builder *b, const char *path) {
    append(b, path ? " '" : " " BUILT_IN_NAME);
    if (!path) return;
    for (; *path; path++) {
        if (*path == '\'')
            append(b, "'\\''");
        else
            append(b, "%c", *path);
    }
    append(b, "'");
}

static char *command_line(const app *a, bool with_files) {
    const scene *s = &a->scene;
    const char *first = s->sprites[SPRITE_A].path;
    const char *second = s->sprites[SPRITE_B].path;
    const hit_vec middle = to_world(&a->camera.view, box_centre(stage_box(a)));
    builder b = {0};
    append(&b, "hittest --seed %" PRIu64 " --tolerance %d", s->square.seed, s->tolerance);
    if (s->colour_key != NO_COLOUR_KEY) append(&b, " --key %06X", (unsigned)s->colour_key);
    for (int i = 0; i < SPRITES; i++) append_sprite_flags(&b, &s->sprites[i], 'a' + i, with_files);
    append(&b, " --view %s,%s,%s", exact(middle.x).text, exact(middle.y).text,
           exact(a->camera.view.zoom).text);
    if (outlines_are_on(a)) append(&b, " --outline %s", exact(s->outline_tolerance).text);
    if (!a->guides) append(&b, " --no-guides");
    if (!with_files) return b.text;
    if (first || second) {
        append(&b, " --");
        append_path(&b, first);
    }
    if (second) append_path(&b, second);
    return b.text;
}

char *reproducing_command(const app *a) { return command_line(a, true); }
char *reproducing_command_without_files(const app *a) { return command_line(a, false); }

/* ---- As a C program */

static const char opening[] =
    "// The overlap of two sprites. With the module's folder beside this file:\n"
    "//     cc -O2 -Ihit overlap.c hit/*.c $(pkg-config --cflags --libs SDL2_image) -lm\n"
    "#include \"hit.h\"\n"
    "\n"
    "#include <SDL_image.h>\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "\n"
    "static void fail(const char *what, const char *why) {\n"
    "    fprintf(stderr, \"%s: %s\\n\", what, why);\n"
    "    exit(1);\n"
    "}\n"
    "\n"
    "// Once for each image, or each frame of a sheet.\n"
    "static hit_mask *load_mask(const char *path, SDL_Rect frame, uint8_t alpha_above) {\n"
    "    SDL_Surface *file = IMG_Load(path);\n"
    "    SDL_Surface *rgba = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0) : "
    "NULL;\n"
    "    if (!rgba) fail(path, SDL_GetError());\n"
    "    if (frame.x + frame.w > rgba->w || frame.y + frame.h > rgba->h) fail(path, \"too "
    "small\");\n"
    "    uint8_t *pixels = rgba->pixels;\n"
    "    size_t size = (size_t)rgba->h * (size_t)rgba->pitch;\n";

static const char middle[] =
    "\n"
    "    size_t skipped = (size_t)frame.y * (size_t)rgba->pitch + (size_t)frame.x * 4;\n"
    "    hit_mask *mask;\n"
    "    hit_status status = hit_mask_create(&mask, &(hit_mask_desc){\n"
    "        .pixels = pixels + skipped, .size = size - skipped, .width = frame.w, .height = "
    "frame.h,\n"
    "        .pixel_bytes = 4, .row_bytes = (size_t)rgba->pitch, .alpha_offset = 3,\n"
    "        .alpha_above = alpha_above});\n"
    "    if (status != HIT_OK) fail(path, hit_status_text(status));\n"
    "    SDL_FreeSurface(rgba);\n"
    "    SDL_FreeSurface(file);\n"
    "    return mask;\n"
    "}\n"
    "\n"
    "int main(int argc, char **argv) {\n"
    "    (void)argc, (void)argv;\n";

static const char closing[] =
    "\n"
    "    if (hit_overlaps(&a, &b)) {\n"
    "        hit_overlap overlap = hit_overlap_measure(&a, &b);\n"
    "        printf(\"%lld px, in a %d x %d box at %d, %d\\n\", (long long)overlap.area,\n"
    "               overlap.bounds.w, overlap.bounds.h, overlap.bounds.x, overlap.bounds.y);\n"
    "    } else {\n"
    "        puts(\"0 px\");\n"
    "    }\n"
    "\n"
    "    hit_mask_destroy(mask_a);\n"
    "    hit_mask_destroy(mask_b);\n"
    "    return 0;\n"
    "}\n";

/* A question mark could begin a trigraph. Bytes that are not printable ASCII go in octal, which
 * means the same to every compiler, whatever encoding it expects. */
static void append_c_string(builder *b, const char *text) {
    append(b, "\"");
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c > '~')
            append(b, "\\%03o", *c);
        else
            append(b, "%s%c", strchr("\"\\?", *c) ? "\\" : "", *c);
    }
    append(b, "\"");
}

static void append_colour_key(builder *b, colour key) {
    append(b,
           "\n    // The colour key: this colour is transparent too.\n"
           "    for (uint8_t *p = pixels; p < pixels + size; p += 4)\n"
           "        if (p[0] == 0x%02X && p[1] == 0x%02X && p[2] == 0x%02X) p[3] = 0;\n",
           (unsigned)(key >> 16 & 0xFF), (unsigned)(key >> 8 & 0xFF), (unsigned)(key & 0xFF));
}

static void append_mask(builder *b, const sprite *sp, int letter) {
    if (!sp->path)
        append(b, "    // Built-in art: the file is in the assets folder of hittest's source.\n");
    append(b, "    hit_mask *mask_%c = load_mask(", letter);
    append_c_string(b, sp->path ? sp->path : sp->name);
    append(b, ", (SDL_Rect){%d, %d, %d, %d}, alpha_above);\n", sp->frame.x, sp->frame.y,
           sp->frame.w, sp->frame.h);
}

static void append_shape(builder *b, const sprite *sp, int letter) {
    const pose *p = &sp->pose;
    append(b,
           "    hit_shape_from_mask(&%c, mask_%c, hit_transform_make(\n"
           "        (hit_vec){%s, %s}, (hit_vec){%s, %s}, %s, (hit_vec){%s, %s}));\n",
           letter, letter, exact(p->position.x).text, exact(p->position.y).text,
           exact(sprite_pivot(sp).x).text, exact(sprite_pivot(sp).y).text, exact(p->degrees).text,
           exact(p->scale.x).text, exact(p->scale.y).text);
}

char *reproducing_program(const app *a) {
    const scene *s = &a->scene;
    builder b = {0};
    append(&b, "%s", opening);
    if (s->colour_key != NO_COLOUR_KEY) append_colour_key(&b, s->colour_key);
    append(&b, "%s", middle);
    append(&b, "    const uint8_t alpha_above = %d; // tolerance %d\n",
           alpha_above_for(s->tolerance), s->tolerance);
    for (int i = 0; i < SPRITES; i++) append_mask(&b, &s->sprites[i], 'a' + i);
    append(&b,
           "\n    // Whenever a sprite moves: its position, pivot, angle in degrees, and scale.\n"
           "    hit_shape a, b;\n");
    for (int i = 0; i < SPRITES; i++) append_shape(&b, &s->sprites[i], 'a' + i);
    append(&b, "%s", closing);
    return b.text;
}
