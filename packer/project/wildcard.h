/* wildcard.h: sources with * and ? in them. */
#ifndef CP_WILDCARD_H
#define CP_WILDCARD_H

#include "formats/base/ctx.h"

/* The files that `pattern` matches beside the list at `place`, with numbers in their names in
 * rising order. No match is an error. The folder becomes an input. */
bool cp_match_sources(cp_ctx *ctx, const char *pattern, cp_place place, cp_strings *paths);
/* The entry's name for one match: `name` with the file's base name for its '*', or after it. */
const char *cp_name_for_match(cp_ctx *ctx, const char *name, const char *path);

#endif
