/* depfile.h: dependencies in make's syntax. */
#ifndef CP_DEPFILE_H
#define CP_DEPFILE_H

#include "formats/base/bytes.h"

/* Queues a file at `path` in which the context's queued outputs depend on its inputs. Each input
 * also gets an empty rule, so that make goes on when one is deleted. Refuses a name that make
 * has no spelling for. */
bool cp_emit_depfile(cp_ctx *ctx, const char *path);

#endif
