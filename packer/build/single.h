/* single.h: convert one source outside any list. */
#ifndef CP_SINGLE_H
#define CP_SINGLE_H

#include "packer/stage/stage.h"

typedef struct {
    const cp_stage *stage;
    const char *source;
    cp_settings settings;
    const char *output; /* a prefix, or a file whose extension says what to write; may be NULL */
} cp_single;

/* Queues the output files, and gives the content of the meta file. */
bool cp_build_single(cp_ctx *ctx, const cp_single *single, json_t **meta);

#endif
