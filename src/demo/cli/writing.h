/* Building text for other programs to read. */
#ifndef WRITING_H
#define WRITING_H

#include "scene/scene.h"

typedef struct numeral {
    char text[32];
} numeral;

/* A decimal that reads back as the same double, with no more digits than that takes. */
numeral exact(double value);

/* A string that grows; all zero to begin with. `text` is the caller's to free, and is NULL for good
 * once memory has run out. */
typedef struct builder {
    char *text;
    size_t length;
    bool failed;
} builder;

PRINTF_LIKE(2) void append(builder *b, const char *format, ...);

#endif
