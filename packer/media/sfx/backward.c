/* The self-extractor of `lz`: runtime/sfx/sfx-backward.s. */
#include "packer/codec/backward.h"
#include "packer/media/sfx/extractor.h"

enum {
    MAIN_AREA = 0x00fa,
    JMP_SIZE = 3,
    USUAL_MARGIN = 3,
    MOST_REST = 48, /* with the code, this leaves the stack 30 bytes below BASIC's */
};

static uint32_t stream_as_loaded(const cp_extractor *x)
{
    return x->entry + JMP_SIZE;
}

/* Packs all but the program's first bytes: as few as let a stream at `lowest` stay ahead.
 * Returns how many more that would take than MOST_REST. */
static uint32_t pack_above(const cp_extractor *x, uint32_t lowest, cp_backward *packed,
                           uint32_t *rest)
{
    const cp_span bytes = x->program.bytes;
    *rest = CP_MAX(lowest + USUAL_MARGIN, x->program.address) - x->program.address;
    for (;;) {
        const uint32_t most = (uint32_t)CP_MIN(MOST_REST, bytes.size - 1);
        if (*rest > most) return *rest - most;
        *packed = cp_pack_backward(x->ctx, cp_slice(bytes, *rest, SIZE_MAX));
        if (lowest + packed->margin <= x->program.address + *rest) return 0;
        *rest = lowest + packed->margin - x->program.address;
    }
}

/* Moves the stream down only as far as it must, since the screen is there. */
static bool pack_lowered(const cp_extractor *x, uint32_t *lowest, cp_backward *packed,
                         uint32_t *rest)
{
    const uint32_t margin = cp_pack_backward(x->ctx, x->program.bytes).margin;
    *lowest = CP_MAX(x->program.address, CP_SFX_LOWEST + margin) - margin;
    *lowest = CP_MIN(*lowest, stream_as_loaded(x) - CP_PAGE);
    if (margin <= MOST_REST / 2 && x->program.address > *lowest)
        *lowest = CP_MIN(x->program.address, stream_as_loaded(x) - CP_PAGE);
    const uint32_t missing = pack_above(x, *lowest, packed, rest);
    return !missing ||
           cp_error(x->ctx, x->place, "no room to unpack in place: %u bytes short", missing);
}

bool cp_sfx_backward(cp_extractor *x)
{
    uint32_t lowest = stream_as_loaded(x), rest = 0;
    cp_backward packed = {0};
    const bool apart = x->end <= lowest;
    if (apart) packed = cp_pack_backward(x->ctx, x->program.bytes);
    const bool lowers = !apart && pack_above(x, lowest, &packed, &rest);
    if (lowers) cp_sfx_pack_line(x);
    if (lowers && !pack_lowered(x, &lowest, &packed, &rest)) return false;
    const uint32_t size = (uint32_t)packed.stream.size, boot = stream_as_loaded(x) + size;

    cp_sfx_parts parts = {.rest = cp_slice(x->program.bytes, 0, rest), x->program.address, true};
    CP_PUSH(x->ctx, parts.modules, "sfx-backward");
    if (lowers) CP_PUSH(x->ctx, parts.modules, "sfx-lower");
    cp_sfx_add_ending(x, &parts);
    if (!cp_sfx_link(x, &parts, MAIN_AREA, boot)) return false;
    cp_sfx_define(x, &parts, "sfx_image", boot + (int64_t)parts.boot.size);
    cp_sfx_define(x, &parts, "sfx_stream_top", lowest + size - 1);
    cp_sfx_define(x, &parts, "sfx_output_top", x->end - 1);
    cp_sfx_define(x, &parts, "sfx_far", packed.far_page);
    cp_sfx_define(x, &parts, "sfx_move_from", stream_as_loaded(x));
    cp_sfx_define(x, &parts, "sfx_move_to", lowest);
    cp_sfx_define(x, &parts, "sfx_move_pages", (size + CP_PAGE - 1) / CP_PAGE);
    if (!cp_sfx_check_size(x, &parts, size) || !cp_sfx_link(x, &parts, MAIN_AREA, boot))
        return false;

    x->file = parts.line;
    cp_put_span(x->ctx, &x->file, packed.stream);
    cp_put_span(x->ctx, &x->file, cp_buf_span(parts.boot));
    cp_put_span(x->ctx, &x->file, cp_buf_span(parts.image));
    return true;
}
