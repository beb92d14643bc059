/* decoder_rig.h: run a decoder on the CPU core, and hold it to the loader's contract. */
#ifndef CP_DECODER_RIG_H
#define CP_DECODER_RIG_H

#include "tests/support/machine.h"

typedef enum { WHOLE_STREAM, SECTORS, RANDOM_PIECES } piece_kind;

typedef struct {
    const char *decoder; /* "lz", "lz-small" ... */
    cp_span stream;      /* up to 24 KB, as is the output */
    uint32_t size;       /* of the output */
    uint64_t seed;       /* for the addresses and the pieces */
    piece_kind pieces;
    bool into_color_ram; /* whose high nibbles read back as noise */
} decoder_run;

typedef struct {
    const char *fault; /* NULL if it kept the contract */
    cp_span output;
    uint32_t cycles;
    uint32_t margin; /* that its reads and writes need in place; for a WHOLE_STREAM */
} decoder_result;

decoder_result run_decoder(cp_ctx *ctx, const decoder_run *run);

#endif
