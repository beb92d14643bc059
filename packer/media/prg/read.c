#include "packer/media/prg/read.h"

#include "packer/media/prg/packed.h"
#include "packer/media/prg/spans.h"
#include "packer/media/prg/split.h"

enum { SIGNATURE_SIZE = 3, TRAILER_SIZE = 4 + SIGNATURE_SIZE };

static bool ends_with(cp_span image, const char *signature)
{
    return image.size >= 2 + TRAILER_SIZE &&
           cp_starts_with(cp_slice(image, image.size - SIGNATURE_SIZE, SIZE_MAX), signature);
}

bool cp_prg_is_packed(cp_span image)
{
    return ends_with(image, CP_PACKED_SIGNATURE) || ends_with(image, CP_SPLIT_SIGNATURE);
}

static void find_loads(cp_ctx *ctx, cp_span memory, cp_range spans, cp_stored *out)
{
    cp_buf joined = {0};
    size_t origins[CP_MAX_SPANS + 1] = {0}; /* by span: where address 0 would be in `joined` */
    for (cp_reader rows = {.bytes = cp_slice(memory, spans.start, spans.end - spans.start)};
         cp_left(&rows) && !rows.overrun;) {
        const size_t row = rows.at / CP_SPAN_SIZE;
        const size_t start = cp_take_le(&rows, 2), end = (size_t)cp_take_le(&rows, 2) * CP_PAGE;
        origins[row] = joined.size - start;
        cp_put_span(ctx, &joined, cp_slice(memory, start, end - start));
    }
    cp_reader list = {.bytes = cp_slice(memory, spans.end, SIZE_MAX)};
    for (cp_directory_block block;
         out->loads.count <= UINT16_MAX && cp_directory_take(&list, &block);) {
        cp_reader positions = {.bytes = cp_slice(memory, block.offset, CP_PAGE)};
        for (uint16_t i = 0; i < block.count; i++) {
            const size_t address = cp_take_le(&positions, 2);
            const size_t at = origins[cp_take_byte(&positions) / CP_SPAN_SIZE] + address;
            if (address)
                CP_PUSH(ctx, out->loads,
                        (cp_stored_load){(uint16_t)(block.first_id + i),
                                         cp_slice(cp_buf_span(joined), at, SIZE_MAX)});
        }
    }
}

bool cp_prg_read_packed(cp_ctx *ctx, cp_file image, cp_stored *out)
{
    cp_prg file;
    if (!cp_prg_read(ctx, image, &file)) return false;
    *out = (cp_stored){"prg"};
    out->summary = cp_format(ctx, "loads at %s\n", cp_range_text(ctx, cp_part_range(&file)));
    if (ends_with(image.content, CP_SPLIT_SIGNATURE)) return cp_split_read(ctx, image.path, out);

    cp_reader trailer = {.bytes = file.bytes, .at = file.bytes.size - TRAILER_SIZE};
    cp_range spans = {.start = cp_take_le(&trailer, 2)};
    spans.end = cp_take_le(&trailer, 2);
    file.bytes.size -= TRAILER_SIZE;
    uint8_t *memory = CP_NEW(ctx, uint8_t, CP_MEMORY_SIZE);
    if (!cp_mover_read(file, memory) || spans.end - spans.start > CP_MAX_SPANS * CP_SPAN_SIZE)
        return cp_error(ctx, cp_in(image.path), "the program is damaged");
    find_loads(ctx, (cp_span){memory, CP_MEMORY_SIZE}, spans, out);
    return true;
}
