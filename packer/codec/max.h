/* max.h: what the `max` format's stream (max.c) and its search for codes (max_fit.c) share. */
#ifndef CP_MAX_H
#define CP_MAX_H

#include "packer/codec/buckets.h"
#include "packer/codec/parser.h"

typedef enum {
    CP_MAX_LITERAL_COUNT,
    CP_MAX_REPEAT_LENGTH,
    CP_MAX_MATCH_LENGTH,
    CP_MAX_PAIR_OFFSET,
    CP_MAX_LONG_OFFSET,
    CP_MAX_SINGLE_OFFSET,
    CP_MAX_CODE_COUNT
} cp_max_code;

enum {
    CP_MAX_LENGTH_BUCKETS = 8,
    CP_MAX_LONGEST_IN_BUCKET = 255,
    CP_MAX_ESCAPE_PREFIX = CP_MAX_LENGTH_BUCKETS + 1, /* a length in two bytes follows */
    CP_MAX_HEADER_SIZE = 27,
};

typedef struct {
    cp_buckets of[CP_MAX_CODE_COUNT];
} cp_max_codes;

typedef struct {
    cp_tokens tokens;
    cp_max_codes codes;
    bool fitted; /* else they are the standard codes, which take no header */
} cp_max_plan;

static inline cp_max_code cp_max_offset_code(uint32_t length)
{
    return length == 1   ? CP_MAX_SINGLE_OFFSET
           : length == 2 ? CP_MAX_PAIR_OFFSET
                         : CP_MAX_LONG_OFFSET;
}

/* Finds tokens, and codes that suit them, starting from the standard codes. */
cp_max_plan cp_max_fit(cp_ctx *ctx, cp_span raw, const cp_max_codes *standard);

#endif
