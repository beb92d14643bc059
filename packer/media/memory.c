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

bool cp_memory_find_first(const cp_memory *memory, const cp_range *places, size_t count,
                          uint32_t size, uint32_t alignment, cp_range *found)
{
    for (size_t i = 0; i < count; i++)
        if (cp_memory_find(memory, places[i], size, alignment, found)) return true;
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

bool cp_is_preloaded(const cp_item *item)
{
    CP_EACH (stream, item->streams)
        if (stream->is_preloaded) return true;
    return false;
}

cp_streams cp_boot_streams(cp_ctx *ctx, const cp_content *content)
{
    cp_streams streams = {0};
    CP_EACH (item, content->items)
        if (item->at_boot && cp_loads_in_place(item))
            CP_EACH (stream, item->streams) CP_PUSH(ctx, streams, stream);
    return streams;
}

cp_memory *cp_memory_at_boot(cp_ctx *ctx, const cp_content *content)
{
    cp_memory *memory = CP_NEW(ctx, cp_memory, 1);
    const cp_streams streams = cp_boot_streams(ctx, content);
    CP_EACH (stream, streams) cp_memory_take(memory, cp_stream_range(*stream));
    CP_EACH (range, content->also_taken) cp_memory_take(memory, *range);
    cp_memory_take(memory, content->loader.memory);
    cp_memory_take(memory, content->loader.zero_page);
    return memory;
}
