/* convert.h: give a project's entries their assets. */
#ifndef CP_CONVERT_H
#define CP_CONVERT_H

#include "packer/build/build.h"

/* Runs the stages, on all cores and through the cache, and reads the code if there is a medium.
 * Adds an entry for each further room of a map, and for what entries share. */
bool cp_convert_entries(cp_ctx *ctx, cp_build *build, cp_purpose purpose);
/* Reads the request's source, or checks it against the words that the stage takes instead. */
bool cp_read_source(cp_ctx *ctx, const cp_stage *stage, cp_place named_at, cp_request *request);

#endif
