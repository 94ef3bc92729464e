/* The scene as a C program. */
#include "builder.h"
#include "cli.h"

#include <string.h>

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

char *reproducing_program(const app *a, line *why) {
    const scene *s = &a->scene;
    for (const sprite *sp = s->sprites; sp < s->sprites + SPRITES; sp++) {
        if (!sp->misread.text[0]) continue;
        *why = formatted("%s: %s", sp->name, sp->misread.text);
        return NULL;
    }
    *why = (line){"out of memory"};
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
