#include "formats/base/os.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

cp_file_type cp_os_file_type(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return CP_NO_FILE;
    if (S_ISDIR(status.st_mode)) return CP_FOLDER;
    return S_ISREG(status.st_mode) ? CP_PLAIN_FILE : CP_DEVICE;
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
