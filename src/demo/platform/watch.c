#include "watch.h"

/* The FNV-1a hash, a word at a time. */
static uint64_t mix(uint64_t hash, uint64_t word) { return (hash ^ word) * 0x100000001B3; }

#ifdef _WIN32

#include <windows.h>

/* The program's manifest makes the narrow calls take UTF-8. */
uint64_t stamp_of_file(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &file)) return 0;
    return mix(mix(mix(1, file.nFileSizeLow), file.ftLastWriteTime.dwHighDateTime),
               file.ftLastWriteTime.dwLowDateTime);
}

#else

#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

/* The status time changes with every write, even one that puts the modification time back. */
uint64_t stamp_of_file(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return 0;
    const uint64_t identity = mix(mix(1, (uint64_t)file.st_ino), (uint64_t)file.st_size);
    return mix(mix(identity, (uint64_t)file.st_ctim.tv_sec), (uint64_t)file.st_ctim.tv_nsec);
}

#endif

bool file_has_changed(watch *w, const char *path, uint64_t loaded) {
    const uint64_t now = stamp_of_file(path);
    const bool settled = now == w->seen;
    w->seen = now;
    if (!settled || now == 0 || now == loaded || now == w->reported) return false;
    w->reported = now;
    return true;
}
