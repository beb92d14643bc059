/* path.h: file names as text. Both kinds of slash separate folders. */
#ifndef CP_PATH_H
#define CP_PATH_H

#include "formats/base/ctx.h"

/* The name without its folders. */
const char *cp_path_name(const char *path);
/* The extension with its dot, or "". */
const char *cp_path_extension(const char *path);
/* The name without folders and extension. */
const char *cp_path_stem(cp_ctx *ctx, const char *path);
/* Compares the extension, dot included, in either case. */
bool cp_path_is(const char *path, const char *extension);
/* Resolves `path` as it is meant inside the file `holder`: against that file's folder. */
const char *cp_path_beside(cp_ctx *ctx, const char *holder, const char *path);

#endif
