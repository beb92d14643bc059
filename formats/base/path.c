#include "formats/base/path.h"

#include <string.h>

#include "formats/base/os.h"
#include "formats/base/text.h"

const char *cp_path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    return name;
}

const char *cp_path_extension(const char *path)
{
    const char *name = cp_path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

const char *cp_path_stem(cp_ctx *ctx, const char *path)
{
    const char *name = cp_path_name(path);
    return cp_format(ctx, "%.*s", (int)(cp_path_extension(path) - name), name);
}

bool cp_path_is(const char *path, const char *extension)
{
    return cp_equal_nocase(cp_path_extension(path), extension);
}

const char *cp_path_beside(cp_ctx *ctx, const char *holder, const char *path)
{
    char *own = cp_format(ctx, "%s", path);
    for (char *slash = own; (slash = strchr(slash, '\\'));) *slash = '/';
    if (cp_os_is_absolute(own)) return own;
    return cp_format(ctx, "%.*s%s", (int)(cp_path_name(holder) - holder), holder, own);
}
