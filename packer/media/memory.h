/* memory.h: which of the C64's addresses are taken, for finding room for boot code. */
#ifndef CP_MEDIA_MEMORY_H
#define CP_MEDIA_MEMORY_H

#include "packer/media/media.h"

enum { CP_PAGE = 0x100, CP_MEMORY_SIZE = 0x10000, CP_VECTORS = 0xfffa };

typedef struct {
    bool taken[CP_MEMORY_SIZE];
} cp_memory;

void cp_memory_take(cp_memory *memory, cp_range range);
bool cp_memory_is_free(const cp_memory *memory, cp_range range);
/* Finds the lowest free `size` bytes within `within` that start at a multiple of `alignment`. */
bool cp_memory_find(const cp_memory *memory, cp_range within, uint32_t size, uint32_t alignment,
                    cp_range *found);

/* The RAM that a stream fills; empty for colour RAM and for a stream with no address. */
cp_range cp_stream_range(const cp_stream *stream);
/* Whether an entry is loaded with the residents or its group, rather than only by its own id. */
bool cp_loads_in_place(const cp_item *item);
/* What the boot loads into, and the loader once it has a place. */
CP_NEVER_NULL cp_memory *cp_memory_at_boot(cp_ctx *ctx, const cp_content *content);

#endif
