/* What an image file's own structure says, read without decoding it. Decoders hide some faults and
 * misread some files; this finds out which, beforehand. */
#ifndef INSPECT_H
#define INSPECT_H

#include "text.h"

#include <string.h>

enum { MAX_FILE_BYTES = 512 << 20 };

#define FILE_TOO_LARGE "the file is too large: the limit is 512 MiB"
#define SAVE_AS_PNG "save it as an 8-bit RGBA PNG"

/* What may be wrong with the pixels that SDL2_image gives. It depends on the library's build. */
typedef enum quirk {
    QUIRK_NONE,
    QUIRK_GREY_KEY, /* grey and alpha are labelled as one 16-bit colour */
    QUIRK_DEEP_KEY, /* colours near the transparent one vanish too */
    QUIRK_CMYK,     /* black is in place of alpha */
    QUIRK_PADDING,  /* a fourth byte that means nothing is taken for alpha */
    QUIRK_BEYOND_REPAIR,
} quirk;

typedef struct file_facts {
    const char *format;    /* NULL if it is none of those known here */
    int64_t width, height; /* as declared; 0 if not known */
    bool cut_off;
    const char *misread; /* what SDL2_image may get wrong, as in "a CMYK JPEG"; or NULL */
    quirk quirk;
    int orientation; /* EXIF's number, from 2 to 8; or 0 if the image is stored upright */
    int left, top;   /* of a GIF's first frame, on its canvas */
    const char *browsers_ignore; /* a part of the file that a game would use; or NULL */
    bool deep; /* a 16-bit PNG: Firefox rounds to 8 bits, and SDL2_image truncates */
} file_facts;

file_facts inspect_file(const uint8_t *bytes, size_t size);

static inline bool is_format(const file_facts *facts, const char *format) {
    return facts->format && strcmp(facts->format, format) == 0;
}

/* Why the file must be refused, whatever the decoder; or empty. */
line file_fault(const file_facts *facts);

/* Why a game that calls IMG_Load on this path may get other pixels; or empty. */
line why_games_misread(const file_facts *facts, const char *path);

#endif
