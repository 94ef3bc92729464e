/* UTF-8 text. Characters that the font lacks, and bytes that are no character, show as boxes. */
#ifndef TEXT_H
#define TEXT_H

#include "canvas.h"

typedef struct text_style {
    double size;
    bool bold;
    colour paint;
} text_style;

#define TITLE(paint) ((text_style){15, true, (paint)})
#define BODY(paint) ((text_style){13, false, (paint)})
#define STRONG(paint) ((text_style){13, true, (paint)})
#define SMALL(paint) ((text_style){11, true, (paint)})

#define LINE_HEIGHT 19.0

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* A short string as a value, so that it can be returned. */
typedef struct line {
    char text[320];
} line;

/* Like snprintf: what does not fit is cut off. */
PRINTF_LIKE(1) line formatted(const char *format, ...);

double text_width(const char *text, text_style style);

/* Copies text with an ellipsis for each run of characters that the font lacks. Returns false if
 * there were any. */
bool copy_drawable(line *out, const char *text);
/* The text; or if it is wider than `room`, its two ends round an ellipsis. Most of the room goes to
 * the last part, where the names of files differ. */
line shortened(const char *text, double room, text_style style);

/* `at` is the left end of the line's middle. Returns where the text ends. */
double draw_text(const canvas *c, hit_vec at, const char *text, text_style style);
void draw_centred(const canvas *c, hit_vec middle, const char *text, text_style style);
/* Smaller, if it is wider than `room`. */
void draw_fitted(const canvas *c, hit_vec at, double room, const char *text, text_style style);
double draw_shortened(const canvas *c, hit_vec at, double room, const char *text, text_style style);

/* Word-wraps to the width `room`, and returns the size taken. With no canvas, only measures. */
hit_vec draw_wrapped(const canvas *c, hit_vec at, double room, const char *text, text_style style);

#endif
