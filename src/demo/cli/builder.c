#include "builder.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void append(builder *b, const char *format, ...) {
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
