/* Noticing that a file has changed, by polling its size and times. SDL2 has no call for that. */
#ifndef WATCH_H
#define WATCH_H

#include <stdbool.h>
#include <stdint.h>

enum { WATCH_INTERVAL_MS = 200 };

/* A number that changes whenever the file does; 0 if there is no such file. The path is UTF-8. */
uint64_t stamp_of_file(const char *path);

/* All zero to begin with. */
typedef struct watch {
    uint64_t seen;     /* at the last poll */
    uint64_t reported; /* so that a file that cannot be read is not tried over and over */
} watch;

/* Poll every WATCH_INTERVAL_MS. True, once, when the file differs from the version with the stamp
 * `loaded` and has then stayed the same for a whole interval, so is probably written in full. */
bool file_has_changed(watch *w, const char *path, uint64_t loaded);

#endif
