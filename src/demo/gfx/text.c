/* The font atlas holds each glyph at a large size. A box filter scales it down: each device pixel
 * takes the mean of the texels under it, so text is smooth at any size and density. */
#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* assets/render.py draws the atlas by these same numbers. */
enum { CELL = 56, COLUMNS = 24 };
static const double EM = 40, PEN_X = 6, PEN_Y = 42;

#define CAPITAL_HEIGHT 0.727 /* of the size */

static const struct glyph {
    uint32_t code;
    double advance[2];
} glyphs[] = {
#include "font.inc"
};

enum { GLYPHS = sizeof glyphs / sizeof *glyphs };

/* The glyph of the character at *text, which is moved past it. */
static int next_glyph(const char **text) {
    uint32_t code = (uint8_t) * (*text)++;
    int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : code >= 0xC0 ? 1 : 0;
    if (code >= 0x80) code = more ? code & (0x3FU >> more) : 0;
    for (; more > 0 && (**text & 0xC0) == 0x80; more--) code = code << 6 | (*(*text)++ & 0x3F);
    if (code >= ' ' && code <= '~' && more == 0) return (int)code - ' '; /* ASCII comes first */
    for (int i = 0; i < GLYPHS && more == 0; i++)
        if (glyphs[i].code == code) return i;
    return GLYPHS - 1;
}

static double advance_of(int glyph, text_style style) {
    return glyphs[glyph].advance[style.bold] * style.size / EM;
}

/* How much of the interval from `at` to `at + 1` lies between `low` and `high`. */
static double share(int at, double low, double high) {
    return (at + 1 < high ? at + 1 : high) - (at > low ? at : low);
}

/* Sums the rows of a cell between two heights. */
static void sum_rows(const image *font, const colour *cell, double top, double bottom,
                     float sums[CELL]) {
    for (int v = top > 0 ? (int)top : 0; v < bottom && v < CELL; v++) {
        const float weight = (float)share(v, top, bottom);
        for (int u = 0; u < CELL; u++)
            sums[u] += weight * (float)(int)(cell[v * font->width + u] & 0xFF);
    }
}

static void draw_glyph(const canvas *c, hit_vec pen_at, int glyph, text_style style) {
    const int index = 2 * glyph + style.bold;
    const colour *cell =
        image_row(c->font, index / COLUMNS * CELL) + (ptrdiff_t)(index % COLUMNS) * CELL;
    const double scale = style.size / EM;
    const box area = {pen_at.x - PEN_X * scale, pen_at.y - PEN_Y * scale,
                      advance_of(glyph, style) + 2 * PEN_X * scale, (double)CELL * scale};
    const pixel_range all = pixels_under(c, area);
    const double step = 1 / (scale * c->density);
    for (int y = all.top; y < all.bottom; y++) {
        float sums[CELL] = {0};
        const double top = (y - area.y * c->density) * step;
        sum_rows(c->font, cell, top, top + step, sums);
        for (int x = all.left; x < all.right; x++) {
            const double left = (x - area.x * c->density) * step;
            double ink = 0;
            for (int u = left > 0 ? (int)left : 0; u < left + step && u < CELL; u++)
                ink += sums[u] * share(u, left, left + step);
            ink *= 1 / (step * step * UINT8_MAX);
            /* A little more contrast makes up for the lack of hinting. */
            paint_pixel(image_row(c->target, y) + x, style.paint, ink * (1.35 - 0.35 * ink));
        }
    }
}

/* Draws up to `end`, if there is a canvas, and returns the width. */
static double draw_run(const canvas *c, hit_vec at, const char *text, const char *end,
                       text_style style) {
    const char *start = text;
    double width = 0;
    while (text < end) {
        int glyph = next_glyph(&text);
        if (c && c->target->pixels) {
            double baseline =
                round((at.y + style.size * CAPITAL_HEIGHT / 2) * c->density) / c->density;
            draw_glyph(c, (hit_vec){at.x + width, baseline}, glyph, style);
        }
        width += advance_of(glyph, style);
    }
    if (c && c->listener)
        c->listener(c->user, start, (size_t)(end - start),
                    (box){at.x, at.y - style.size / 2, width, style.size}, style.paint);
    return width;
}

/* The end of as much of the first line as fits in `room`. */
static const char *fitting(const char *text, double room, text_style style) {
    for (const char *next = text; *text && *text != '\n'; text = next) {
        room -= advance_of(next_glyph(&next), style);
        if (room < 0) break;
    }
    return text;
}

double text_width(const char *text, text_style style) {
    return draw_text(NULL, (hit_vec){0, 0}, text, style);
}

bool copy_drawable(line *out, const char *text) {
    bool whole = true;
    *out = (line){""};
    for (bool in_gap = false; *text;) {
        const char *start = text;
        const bool missing = next_glyph(&text) == GLYPHS - 1;
        if (!missing) *out = formatted("%s%.*s", out->text, (int)(text - start), start);
        if (missing && !in_gap) *out = formatted("%s…", out->text);
        in_gap = missing;
        whole = whole && !missing;
    }
    return whole;
}

line shortened(const char *text, double room, text_style style) {
    double excess = text_width(text, style) - room;
    if (excess <= 0) return formatted("%s", text);
    const char *head_end = fitting(text, room / 4, style);
    const char *tail = head_end;
    for (excess += text_width("…", style); *tail && excess > 0;)
        excess -= advance_of(next_glyph(&tail), style);
    return formatted("%.*s…%s", (int)(head_end - text), text, tail);
}

double draw_text(const canvas *c, hit_vec at, const char *text, text_style style) {
    return at.x + draw_run(c, at, text, text + strlen(text), style);
}

void draw_centred(const canvas *c, hit_vec middle, const char *text, text_style style) {
    draw_text(c, (hit_vec){middle.x - text_width(text, style) / 2, middle.y}, text, style);
}

void draw_fitted(const canvas *c, hit_vec at, double room, const char *text, text_style style) {
    style.size *= clamp(room / text_width(text, style), 0.5, 1);
    draw_text(c, at, text, style);
}

double draw_shortened(const canvas *c, hit_vec at, double room, const char *text,
                      text_style style) {
    return draw_text(c, at, shortened(text, room, style).text, style);
}

hit_vec draw_wrapped(const canvas *c, hit_vec at, double room, const char *text, text_style style) {
    hit_vec extent = {0, 0};
    while (*text) {
        const char *end = fitting(text, fmax(room, 2 * style.size), style);
        const char *gap = end;
        while (gap > text && *gap && *gap != ' ' && *gap != '\n') gap--;
        if (gap > text) end = gap;
        extent.x = fmax(extent.x, draw_run(c, (hit_vec){at.x, at.y + extent.y}, text, end, style));
        extent.y += LINE_HEIGHT;
        text = end + (*end == ' ' || *end == '\n');
    }
    return extent;
}

line formatted(const char *format, ...) {
    line result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}
