#include "packer/media/prg/mover.h"

#include <stdlib.h>
#include <string.h>

#include "formats/base/c64.h"

enum { HEAD_SIZE = 4 };

static int by_address(const void *a, const void *b)
{
    return (int)((const cp_prg *)a)->address - (int)((const cp_prg *)b)->address;
}

void cp_sort_parts(cp_parts parts)
{
    if (parts.count) qsort(parts.at, parts.count, sizeof *parts.at, by_address);
}

/* With gaps longer than a head, no part moves down that follows one that moves up. */
static cp_parts join_close_parts(cp_ctx *ctx, cp_parts parts)
{
    cp_parts joined = {0};
    cp_buf bytes = {0};
    cp_sort_parts(parts);
    CP_EACH (part, parts) {
        if (!part->bytes.size) continue;
        cp_prg *last = joined.count ? &joined.at[joined.count - 1] : NULL;
        if (!last || part->address > last->address + bytes.size + HEAD_SIZE) {
            CP_PUSH(ctx, joined, *part);
            last = &joined.at[joined.count - 1];
            bytes = (cp_buf){0};
        }
        cp_fill(ctx, &bytes, 0, part->address - last->address - bytes.size);
        cp_put_span(ctx, &bytes, part->bytes);
        last->bytes = cp_buf_span(bytes);
    }
    return joined;
}

static void put_head(cp_ctx *ctx, cp_buf *out, size_t address, size_t size)
{
    cp_put_le(ctx, out, address, 2);
    cp_put_le(ctx, out, size, 2);
}

/* One empty head ends both runs. A part that would move down to there moves up from after it. */
static cp_buf put_parts(cp_ctx *ctx, cp_parts parts, uint32_t address)
{
    cp_buf out = {0};
    const cp_prg *part = parts.at, *end = parts.at + parts.count;
    for (; part < end && part->address <= address + out.size + HEAD_SIZE; part++) {
        put_head(ctx, &out, part->address, part->bytes.size);
        cp_put_span(ctx, &out, part->bytes);
    }
    put_head(ctx, &out, 0, 0);
    for (; part < end; part++) {
        cp_put_span(ctx, &out, part->bytes);
        put_head(ctx, &out, part->address + part->bytes.size / CP_PAGE * CP_PAGE, part->bytes.size);
    }
    return out;
}

typedef struct {
    const cp_prg_image *image;
    uint32_t address, start, home;
    cp_range parts; /* in the file */
} setting;

static bool link_mover(cp_ctx *ctx, const setting *with, cp_linked *out)
{
    static const char *const modules[] = {"prg-mover", NULL};
    const cp_link_area areas[] = {{"MOVER", with->home}, {0}};
    cp_link_opts link = {modules, with->address, .areas = areas, .place = with->image->place};
    cp_define(ctx, &link.symbols, "cp_start", with->start);
    cp_define(ctx, &link.symbols, "cp_prg_stack", with->image->stub.stack_pointer);
    cp_define(ctx, &link.symbols, "cp_prg_parts", with->parts.start);
    cp_define(ctx, &link.symbols, "cp_prg_parts_end", with->parts.end & UINT16_MAX);
    return cp_link(ctx, &link, out);
}

/* The mover runs where neither the file nor a part lies. */
static bool find_home(cp_ctx *ctx, setting *with, cp_parts parts, size_t size)
{
    static const cp_range homes[] = {{CP_STACK, 0x0200}, {0x0334, 0xd000}, {0xe000, CP_VECTORS}};
    cp_memory *memory = CP_NEW(ctx, cp_memory, 1);
    cp_memory_take(memory, with->image->stub.stack);
    cp_memory_take(memory, (cp_range){with->address, with->parts.end});
    CP_EACH (part, parts) cp_memory_take(memory, cp_part_range(part));
    cp_range home;
    if (!cp_memory_find_first(memory, homes, CP_COUNT(homes), (uint32_t)size, 1, &home))
        return cp_error(ctx, with->image->place, "the program needs %zu free bytes to start", size);
    with->home = home.start;
    return true;
}

bool cp_mover_write(cp_ctx *ctx, const cp_prg_image *image, uint32_t address, uint32_t start,
                    cp_buf *out)
{
    setting with = {image, address, start, CP_STACK};
    cp_linked mover;
    if (!link_mover(ctx, &with, &mover)) return false;
    const uint32_t first = address + (uint32_t)(mover.bytes.size + mover.areas[0].size);
    const cp_parts joined = join_close_parts(ctx, image->parts);
    const cp_buf parts = put_parts(ctx, joined, first);
    with.parts = (cp_range){first, first + (uint32_t)parts.size};
    if (!find_home(ctx, &with, joined, mover.areas[0].size) || !link_mover(ctx, &with, &mover))
        return false;
    cp_put_span(ctx, out, mover.bytes);
    cp_put_span(ctx, out, mover.areas[0]);
    cp_put_span(ctx, out, cp_buf_span(parts));
    if (image->trailer.size) cp_put_le(ctx, out, first, 2);
    cp_put_span(ctx, out, image->trailer);
    return true;
}

static bool store(uint8_t *memory, uint32_t address, cp_span bytes, size_t size)
{
    if (bytes.size != size || address > CP_MEMORY_SIZE - size) return false;
    memcpy(memory + address, bytes.data, size);
    return true;
}

bool cp_mover_read(cp_prg program, uint8_t *memory)
{
    if (program.bytes.size < 2) return false;
    cp_reader in = {.bytes = program.bytes, .at = program.bytes.size - 2};
    const size_t first = (size_t)cp_take_le(&in, 2) - program.address;
    const cp_span parts =
        cp_slice(cp_slice(program.bytes, 0, program.bytes.size - 2), first, SIZE_MAX);
    for (in = (cp_reader){.bytes = parts};;) {
        const uint32_t address = cp_take_le(&in, 2), size = cp_take_le(&in, 2);
        if (!size) break;
        if (!store(memory, address, cp_take(&in, size), size)) return false;
    }
    if (in.overrun) return false;
    for (size_t end = parts.size, lowest = in.at; end >= lowest + HEAD_SIZE;) {
        cp_reader head = {.bytes = parts, .at = end -= HEAD_SIZE};
        const uint32_t last_page = cp_take_le(&head, 2), size = cp_take_le(&head, 2);
        if (!size || size > end - lowest) return false;
        end -= size;
        if (!store(memory, last_page - size / CP_PAGE * CP_PAGE, cp_slice(parts, end, size), size))
            return false;
    }
    return true;
}
