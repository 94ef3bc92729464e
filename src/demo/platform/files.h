/* What the demo needs of a file system beyond standard C, for POSIX and for Windows. Paths are
 * UTF-8 on both: see windows/hittest.manifest. */
#ifndef FILES_H
#define FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum path_kind {
    PATH_MISSING, /* or out of reach; errno says which */
    PATH_FOLDER,
    PATH_DEVICE, /* or a pipe */
    PATH_EMPTY_FILE,
    PATH_FILE,
} path_kind;

/* What the path leads to, through any symbolic links. It never waits for a pipe. */
path_kind kind_of_path(const char *path);

/* Do both paths lead to one file that exists? Either may be NULL. */
bool same_file(const char *path, const char *other);

/* Opens a new file for writing. If the name is taken, it returns NULL, and errno is EEXIST. */
FILE *create_file(const char *path);

bool truncate_file(const char *path, long size);

/* Makes a write to a closed pipe, or past the limit on a file's size, fail like any other. By
 * default, POSIX ends the program instead. */
void survive_failed_writes(void);

/* ---- Noticing that a file has changed, by polling: SDL2 has no call for that. */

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
