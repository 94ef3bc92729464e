#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The FNV-1a hash, a word at a time. */
static uint64_t mix(uint64_t hash, uint64_t word) { return (hash ^ word) * 0x100000001B3; }

#ifndef _WIN32 /* ---- POSIX */

#include <unistd.h>

path_kind kind_of_path(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return PATH_MISSING;
    if (!S_ISREG(status.st_mode)) return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_DEVICE;
    return status.st_size == 0 ? PATH_EMPTY_FILE : PATH_FILE;
}

bool same_file(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return path && other && stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

FILE *create_file(const char *path) { return fopen(path, "wbx"); }

bool truncate_file(const char *path, long size) { return truncate(path, size) == 0; }

void survive_failed_writes(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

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

#else /* ---- Windows */

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

/* In full, the names of devices and pipes all begin alike: NUL is \\.\NUL. They must be known by
 * name, because the other end of a pipe would take any opening of it for the real one. */
static bool is_device(const char *path) {
    char *full = _fullpath(NULL, path, 0);
    const bool device = full && strncmp(full, "\\\\.\\", 4) == 0;
    free(full);
    return device;
}

/* In place of stat, which gives every file the inode number 0 here. */
static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *out) {
    if (!path || is_device(path)) return false;
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    const bool known = GetFileInformationByHandle(file, out);
    CloseHandle(file);
    return known;
}

path_kind kind_of_path(const char *path) {
    BY_HANDLE_FILE_INFORMATION status;
    if (is_device(path)) return PATH_DEVICE;
    if (!describe(path, &status)) {
        const DWORD error = GetLastError();
        const bool absent = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
        errno = absent ? ENOENT : error == ERROR_INVALID_NAME ? EINVAL : EACCES;
        return PATH_MISSING;
    }
    if (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) return PATH_FOLDER;
    return status.nFileSizeHigh == 0 && status.nFileSizeLow == 0 ? PATH_EMPTY_FILE : PATH_FILE;
}

bool same_file(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return describe(path, &a) && describe(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

/* The older C runtime ignores the x in fopen's mode. */
FILE *create_file(const char *path) {
    const int file = _open(path, _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    if (file < 0 && kind_of_path(path) == PATH_FOLDER) errno = EEXIST;
    return file < 0 ? NULL : _fdopen(file, "wb");
}

bool truncate_file(const char *path, long size) {
    const int file = _open(path, _O_WRONLY);
    const bool cut = file >= 0 && _chsize(file, size) == 0;
    return file >= 0 && _close(file) == 0 && cut;
}

void survive_failed_writes(void) {} /* Windows has no such signals */

/* The program's manifest makes the narrow calls take UTF-8. */
uint64_t stamp_of_file(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &file)) return 0;
    return mix(mix(mix(1, file.nFileSizeLow), file.ftLastWriteTime.dwHighDateTime),
               file.ftLastWriteTime.dwLowDateTime);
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
