#include "packer/media/memory.h"

void cp_memory_take(cp_memory *memory, cp_range range)
{
    for (uint32_t at = range.start; at < CP_MIN(range.end, (uint32_t)CP_MEMORY_SIZE); at++)
        memory->taken[at] = true;
}

bool cp_memory_is_free(const cp_memory *memory, cp_range range)
{
    for (uint32_t at = range.start; at < range.end; at++)
        if (at >= CP_MEMORY_SIZE || memory->taken[at]) return false;
    return true;
}

bool cp_memory_find(const cp_memory *memory, cp_range within, uint32_t size, uint32_t alignment,
                    cp_range *found)
{
    uint32_t start = cp_align_up(within.start, alignment);
    for (uint32_t at = start; start + size <= within.end;) {
        if (at == start + size) {
            *found = (cp_range){start, at};
            return true;
        }
        if (memory->taken[at++]) at = start = cp_align_up(at, alignment);
    }
    return false;
}

cp_range cp_stream_range(const cp_stream *stream)
{
    if (stream->target != CP_TO_RAM) return (cp_range){0};
    return (cp_range){stream->address, stream->address + (uint32_t)stream->raw.size};
}

bool cp_loads_in_place(const cp_item *item)
{
    if (item->kind == CP_ITEM_SAVE || item->in_rom) return false;
    CP_EACH (stream, item->streams)
        if (stream->target == CP_TO_CALLER) return false;
    return true;
}

cp_memory *cp_memory_at_boot(cp_ctx *ctx, const cp_content *content)
{
    cp_memory *memory = CP_NEW(ctx, cp_memory, 1);
    CP_EACH (item, content->items) {
        if (!item->at_boot || !cp_loads_in_place(item)) continue;
        CP_EACH (stream, item->streams) cp_memory_take(memory, cp_stream_range(stream));
    }
    cp_memory_take(memory, content->loader.memory);
    cp_memory_take(memory, content->loader.zero_page);
    return memory;
}
