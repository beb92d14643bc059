/* stored_batch.h: a stage's result as bytes, for the cache. */
#ifndef CP_STORED_BATCH_H
#define CP_STORED_BATCH_H

#include "packer/stage/stage.h"

/* All that the result depends on, but for the files that the sources lead to. */
cp_span cp_batch_key(cp_ctx *ctx, const cp_stage *stage, const cp_batch *batch);
/* The assets, with the context's inputs and messages, which must be the conversion's alone. */
cp_span cp_store_batch(cp_ctx *ctx, cp_batch *batch);
/* Gives the batch its assets and repeats the warnings, unless one of those inputs has changed. */
bool cp_restore_batch(cp_ctx *ctx, cp_span stored, cp_batch *batch);

#endif
