#include "formats/base/os.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>
#endif

#include "formats/base/bytes.h"

cp_file_type cp_os_file_type(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return CP_NO_FILE;
    if (S_ISDIR(status.st_mode)) return CP_FOLDER;
    return S_ISREG(status.st_mode) ? CP_PLAIN_FILE : CP_DEVICE;
}

bool cp_os_name_is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

const char *cp_os_file_identity(cp_ctx *ctx, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return NULL;
    return cp_format(ctx, "%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

const char *cp_os_real_path(cp_ctx *ctx, const char *path)
{
    char *real = realpath(path, NULL);
    if (!real) return path;
    cp_defer(ctx, free, real);
    return real;
}

const char *cp_os_program_path(cp_ctx *ctx)
{
#ifdef __APPLE__
    char name[PATH_MAX];
    if (_NSGetExecutablePath(name, &(uint32_t){sizeof name}) != 0) return NULL;
#else
    const char *name = "/proc/self/exe";
#endif
    const char *real = cp_os_real_path(ctx, name);
    return real == name ? NULL : real;
}

bool cp_os_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool cp_os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

bool cp_os_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

cp_strings cp_os_match(cp_ctx *ctx, const char *pattern, size_t literal)
{
    cp_buf escaped = {0};
    for (size_t i = 0; pattern[i]; i++) {
        if (strchr(i < literal ? "[]\\*?" : "[]\\", pattern[i])) cp_put_byte(ctx, &escaped, '\\');
        cp_put_byte(ctx, &escaped, (uint8_t)pattern[i]);
    }
    cp_strings paths = {0};
    glob_t found = {0};
    if (glob(cp_buf_text(ctx, &escaped), GLOB_NOSORT, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            CP_PUSH(ctx, paths, cp_format(ctx, "%s", found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

uint32_t cp_os_process_id(void)
{
    return (uint32_t)getpid();
}

uint32_t cp_os_core_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint32_t)count : 1;
}

bool cp_os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
