/* memory.h: which of the C64's addresses are taken, for finding room for boot code. */
#ifndef CP_MEDIA_MEMORY_H
#define CP_MEDIA_MEMORY_H

#include "formats/base/c64.h"
#include "packer/media/media.h"

typedef struct {
    bool taken[CP_MEMORY_SIZE];
} cp_memory;

static inline bool cp_ranges_meet(cp_range a, cp_range b)
{
    return a.start < b.end && b.start < a.end;
}

void cp_memory_take(cp_memory *memory, cp_range range);
bool cp_memory_is_free(const cp_memory *memory, cp_range range);
/* Finds the lowest free `size` bytes within `within` that start at a multiple of `alignment`. */
bool cp_memory_find(const cp_memory *memory, cp_range within, uint32_t size, uint32_t alignment,
                    cp_range *found);

/* The same, in the first of `count` places that has room. */
bool cp_memory_find_first(const cp_memory *memory, const cp_range *places, size_t count,
                          uint32_t size, uint32_t alignment, cp_range *found);

typedef CP_VEC(cp_stream *) cp_streams;

/* The streams that are in memory at the start. */
cp_streams cp_boot_streams(cp_ctx *ctx, const cp_content *content);
/* The RAM that a stream fills; empty for colour RAM and for a stream with no address. */
cp_range cp_stream_range(const cp_stream *stream);
/* Whether an entry is loaded with the residents or its group, rather than only by its own id. */
bool cp_loads_in_place(const cp_item *item);
/* Whether one of its streams is preloaded. */
bool cp_is_preloaded(const cp_item *item);
/* What the boot loads into, and the loader once it has a place. */
CP_NEVER_NULL cp_memory *cp_memory_at_boot(cp_ctx *ctx, const cp_content *content);

#endif
