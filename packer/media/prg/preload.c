#include "packer/media/prg/preload.h"

#include "formats/base/c64.h"

static const cp_range kernal_ranges[] = {
    {0x0259, 0x02a7}, {0x0300, 0x0314}, {0x0314, CP_KERNAL_VARIABLES_END}};

static cp_stream part_of(const cp_stream *stream, cp_range range)
{
    const cp_range whole = cp_stream_range(stream);
    const uint32_t start = CP_MAX(range.start, whole.start);
    const uint32_t end = CP_MAX(start, CP_MIN(range.end, whole.end));
    return (cp_stream){CP_TO_RAM, (uint16_t)start,
                       cp_slice(stream->raw, start - whole.start, end - start),
                       .codec = stream->codec};
}

/* One value all over a range is what a linker leaves between segments. */
static bool has_filler(const cp_stream *stream, cp_range range)
{
    const cp_span bytes = part_of(stream, range).raw;
    size_t same = 0;
    while (same < bytes.size && bytes.data[same] == bytes.data[0]) same++;
    return same == range.end - range.start;
}

static bool add_part(cp_ctx *ctx, cp_item *item, const cp_stream *stream, cp_range range)
{
    cp_stream part = part_of(stream, range);
    if (!part.raw.size) return true;
    part.is_preloaded = range.start >= CP_STACK && range.end <= CP_KERNAL_VARIABLES_END;
    if (!part.is_preloaded && !cp_pack(ctx, part.codec, part.raw, item->place, &part.packed))
        return false;
    CP_PUSH(ctx, item->streams, part);
    return true;
}

static bool add_cut(cp_ctx *ctx, cp_item *item, const cp_stream *stream, bool keeps_vectors)
{
    uint32_t from = CP_STACK;
    for (size_t i = 0; keeps_vectors && i < CP_COUNT(kernal_ranges); i++) {
        if (!has_filler(stream, kernal_ranges[i])) continue;
        add_part(ctx, item, stream, (cp_range){from, kernal_ranges[i].start});
        from = kernal_ranges[i].end;
    }
    return add_part(ctx, item, stream, (cp_range){from, CP_KERNAL_VARIABLES_END}) &&
           add_part(ctx, item, stream, (cp_range){0, CP_STACK}) &&
           add_part(ctx, item, stream, (cp_range){CP_KERNAL_VARIABLES_END, CP_MEMORY_SIZE});
}

static bool needs_cut(const cp_stream *stream, bool keeps_vectors)
{
    for (size_t i = 0; keeps_vectors && i < CP_COUNT(kernal_ranges); i++)
        if (has_filler(stream, kernal_ranges[i])) return true;
    return cp_ranges_meet(cp_stream_range(stream), (cp_range){CP_STACK, CP_STACK_END});
}

bool cp_preload_low_memory(cp_ctx *ctx, cp_content *content, bool keeps_vectors)
{
    CP_EACH (item, content->items) {
        if (!item->at_boot || !cp_loads_in_place(item)) continue;
        const cp_item whole = *item;
        item->streams.at = NULL;
        item->streams.count = item->streams.capacity = 0;
        CP_EACH (stream, whole.streams) {
            if (!needs_cut(stream, keeps_vectors))
                CP_PUSH(ctx, item->streams, *stream);
            else if (!add_cut(ctx, item, stream, keeps_vectors))
                return false;
        }
    }
    return true;
}

void cp_add_preloaded(cp_ctx *ctx, const cp_content *content, cp_prg_image *image)
{
    const cp_streams streams = cp_boot_streams(ctx, content);
    CP_EACH (stream, streams)
        if ((*stream)->is_preloaded)
            CP_PUSH(ctx, image->parts, (cp_prg){(*stream)->address, (*stream)->raw});
}

bool cp_is_plain(cp_ctx *ctx, const cp_content *content)
{
    CP_EACH (item, content->items)
        if (!item->at_boot || !cp_loads_in_place(item)) return false;
    const cp_streams streams = cp_boot_streams(ctx, content);
    CP_EACH (stream, streams) {
        const cp_range range = cp_stream_range(*stream);
        if (range.start < CP_STACK || range.end > CP_VECTORS) return false;
    }
    return !content->loader.resident;
}

cp_parts cp_plain_parts(cp_ctx *ctx, const cp_content *content)
{
    cp_parts parts = {0};
    const cp_streams streams = cp_boot_streams(ctx, content);
    CP_EACH (stream, streams) CP_PUSH(ctx, parts, (cp_prg){(*stream)->address, (*stream)->raw});
    cp_sort_parts(parts);
    return parts;
}

bool cp_plain_image(cp_ctx *ctx, const cp_content *content, cp_prg_image *image)
{
    *image = (cp_prg_image){cp_plain_parts(ctx, content), .place = content->place};
    if (!cp_loader_start_stub(ctx, content, NULL, 0, 0, &image->stub)) return false;
    CP_PUSH(ctx, image->parts, (cp_prg){(uint16_t)image->stub.address, image->stub.bytes});
    return true;
}
