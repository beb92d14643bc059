/* match.h: find files by wildcard, with the same rules on every system. */
#ifndef CP_MATCH_H
#define CP_MATCH_H

#include "formats/base/ctx.h"

/* The paths that match `pattern`, in no order. Its first `literal` bytes are plain folders. In
 * the rest, ? is any one character of a name and * any number of them, and / ends a folder's name.
 * Hidden files match only a leading dot. */
cp_strings cp_match(cp_ctx *ctx, const char *pattern, size_t literal);

#endif
