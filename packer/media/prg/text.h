/* text.h: memory as assembler source, as a listing, or as a BASIC program that pokes it. */
#ifndef CP_PRG_TEXT_H
#define CP_PRG_TEXT_H

#include "packer/media/prg/mover.h"

/* `parts` are in the order of their addresses. */
cp_span cp_source_text(cp_ctx *ctx, cp_parts parts, uint32_t start);
cp_span cp_listing_text(cp_ctx *ctx, cp_parts parts, uint32_t start);

typedef struct {
    cp_span text;
    cp_prg program; /* the same in tokens */
} cp_basic;

cp_basic cp_basic_data(cp_ctx *ctx, cp_parts parts, uint32_t start);

#endif
