/* The scene as a C program. */
#include "builder.h"
#include "cli.h"

#include <string.h>

static const char opening[] =
    "// The overlap of two sprites. With the module's folder beside this file:\n"
    "//     cc -O2 -Ihit overlap.c hit/*.c $(pkg-config --cflags --libs SDL2_image) -lm\n"
    "#include <SDL_image.h>\n"
    "#include <stdio.h>\n"
    "\n"
    "#include \"hit_sdl.h\"\n"
    "\n"
    "// Once for each image, or each frame of a sheet. Frees the surface.\n"
    "static hit_mask *mask_of(SDL_Surface *image, const SDL_Rect *frame, uint8_t alpha_above) {\n"
    "    hit_mask *mask;\n"
    "    hit_status status = hit_mask_from_surface(&mask, image, frame, alpha_above);\n"
    "    if (!mask) fprintf(stderr, \"%s\\n\", image ? hit_status_text(status) : IMG_GetError());\n"
    "    SDL_FreeSurface(image);\n"
    "    return mask;\n"
    "}\n"
    "\n";

static const char with_key[] =
    "// Makes a colour transparent. In RGBA, as a palette may lack it, or have it twice.\n"
    "static SDL_Surface *with_key(SDL_Surface *image, Uint8 r, Uint8 g, Uint8 b) {\n"
    "    if (!image) return NULL;\n"
    "    SDL_Surface *rgba = SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGBA32, 0);\n"
    "    if (rgba) SDL_SetColorKey(rgba, SDL_TRUE, SDL_MapRGB(rgba->format, r, g, b));\n"
    "    SDL_FreeSurface(image);\n"
    "    return rgba;\n"
    "}\n"
    "\n";

static const char before_shapes[] =
    "    if (!mask_a || !mask_b) return 1;\n"
    "\n"
    "    // Whenever a sprite moves: its position, pivot, angle in degrees, and scale.\n"
    "    // Or give hit_shape_from_copy the arguments of your SDL_RenderCopyEx.\n"
    "    hit_shape a, b;\n";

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

static const char *file_of(const sprite *sp) { return sp->path ? sp->path : sp->name; }

static void append_mask(builder *b, const sprite *sp, int letter) {
    const colour key = sp->set.colour_key;
    const bool keyed = key != NO_COLOUR_KEY;
    if (!sp->path)
        append(b, "    // Built-in art: the file is in the assets folder of hittest's source.\n");
    append(b, "    hit_mask *mask_%c = mask_of(%sIMG_Load(", letter, keyed ? "with_key(" : "");
    append_c_string(b, file_of(sp));
    if (keyed) append(b, "), 0x%02X, 0x%02X, 0x%02X", key >> 16, key >> 8 & 0xFF, key & 0xFF);
    const hit_rect f = sp->set.frame;
    const line frame = formatted("&(SDL_Rect){%d, %d, %d, %d}", f.x, f.y, f.w, f.h);
    append(b, "), %s, alpha_above);\n", sprite_is_sheet(sp) ? frame.text : "NULL");
}

static void append_shape(builder *b, const sprite *sp, int letter) {
    const pose *p = &sp->set.pose;
    append(b,
           "    hit_shape_from_mask(&%c, mask_%c, hit_transform_make(\n"
           "        (hit_vec){%s, %s}, (hit_vec){%s, %s}, %s, (hit_vec){%s, %s}));\n",
           letter, letter, exact(p->position.x).text, exact(p->position.y).text,
           exact(sprite_pivot(sp).x).text, exact(sprite_pivot(sp).y).text, exact(p->degrees).text,
           exact(p->scale.x).text, exact(p->scale.y).text);
}

/* As it was before any colour key. */
static colour texel_in_file(const sprite *sp, ptrdiff_t i) {
    const colour texel = sp->sheet.pixels[i];
    return sp->file_alpha ? (texel & ~OPAQUE) | (colour)sp->file_alpha[i] << 24 : texel;
}

static bool same_image(const sprite *a, const sprite *b) {
    if (a->sheet.width != b->sheet.width || a->sheet.height != b->sheet.height) return false;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)a->sheet.width * a->sheet.height; i++)
        if (texel_in_file(a, i) != texel_in_file(b, i)) return false;
    return true;
}

/* Why the program might load other pixels than these; or empty. A browser gives a file's name
 * without its folder, so two files can have one path. */
static line objection(const sprite *a, const sprite *b) {
    const sprite *suspect = a->misread.text[0] ? a : b;
    if (suspect->misread.text[0]) return formatted("%s: %s", suspect->name, suspect->misread.text);
    if (strcmp(file_of(a), file_of(b)) != 0 || same_image(a, b)) return (line){""};
    return formatted("%s: two different images have this name; rename one", a->name);
}

char *reproducing_program(const app *a, line *why) {
    const scene *s = &a->scene;
    *why = objection(&s->sprites[SPRITE_A], &s->sprites[SPRITE_B]);
    if (why->text[0]) return NULL;

    builder b = {0};
    const bool keyed = s->sprites[SPRITE_A].set.colour_key != NO_COLOUR_KEY ||
                       s->sprites[SPRITE_B].set.colour_key != NO_COLOUR_KEY;
    append(&b, "%s%s", opening, keyed ? with_key : "");
    append(&b,
           "int main(int argc, char **argv) {\n"
           "    (void)argc, (void)argv;\n"
           "    const uint8_t alpha_above = %d; // a texel is solid if its alpha is greater\n",
           s->alpha_above);
    for (int i = 0; i < SPRITES; i++) append_mask(&b, &s->sprites[i], 'a' + i);
    append(&b, "%s", before_shapes);
    for (int i = 0; i < SPRITES; i++) append_shape(&b, &s->sprites[i], 'a' + i);
    append(&b, "%s", closing);
    if (!b.text) *why = (line){"out of memory"};
    return b.text;
}
