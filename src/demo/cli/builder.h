#ifndef BUILDER_H
#define BUILDER_H

#include "gfx/text.h"

/* A string that grows; all zero to begin with. `text` is the caller's to free, and is NULL for good
 * once memory has run out. */
typedef struct builder {
    char *text;
    size_t length;
    bool failed;
} builder;

PRINTF_LIKE(2) void append(builder *b, const char *format, ...);

#endif
