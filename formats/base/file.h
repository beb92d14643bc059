/* file.h: read inputs whole, and write outputs all or not at all. */
#ifndef CP_FILE_H
#define CP_FILE_H

#include "formats/base/bytes.h"

enum { CP_MAX_FILE_SIZE = 128 << 20 };

/* Reads a file and records it as an input. A zero byte follows the content. A failure is
 * reported at `named_at`, the place that asked for the file, or at the file if that is empty. */
bool cp_read(cp_ctx *ctx, const char *path, cp_place named_at, cp_file *file);
/* Reads a file that is no input and need not exist, such as an earlier output. Says nothing. */
bool cp_peek(cp_ctx *ctx, const char *path, cp_span *content);

/* Queues an output. The bytes must stay until cp_commit. */
void cp_emit(cp_ctx *ctx, const char *path, cp_span content);
/* Writes the queued outputs, with any missing folders, and empties the queue. Each is renamed
 * into place only once all are written, and neither a kill nor a parallel run leaves a mixed set.
 * A file that would not change is left untouched, and an output that is also an input is refused.
 */
bool cp_commit(cp_ctx *ctx);

#endif
