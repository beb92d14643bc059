/* The self-extractor of the other codecs: runtime/sfx/sfx-forward.s. */
#include "formats/base/c64.h"
#include "packer/media/sfx/extractor.h"

enum {
    MOST_REST = 255,
};

typedef struct {
    cp_packed packed;
    cp_span stream;
    uint32_t rest;
    bool banks, hops, drops;
    uint32_t address;    /* of the main area */
    uint32_t stream_end; /* after the move */
    cp_sfx_parts parts;
} layout;

/* Leaves out the last bytes of a program that ends too close to $FFFF. */
static bool pack(const cp_extractor *x, layout *l)
{
    const cp_span bytes = x->program.bytes;
    for (;;) {
        if (!cp_pack(x->ctx, x->codec, cp_slice(bytes, 0, bytes.size - l->rest), x->place,
                     &l->packed))
            return false;
        l->stream = cp_slice(l->packed.stream, x->codec == CP_CODEC_DENSE, SIZE_MAX);
        if (x->end - l->rest + l->packed.margin <= CP_MEMORY_SIZE) return true;
        l->rest = x->end + l->packed.margin - CP_MEMORY_SIZE;
        const size_t most = CP_MIN(MOST_REST, bytes.size);
        if (l->rest > most)
            return cp_error(x->ctx, x->place, "no room to unpack in place: %zu bytes short",
                            l->rest - most);
    }
}

static uint32_t stream_in_file(const layout *l)
{
    return CP_BASIC_START + (uint32_t)(l->parts.line.size + l->parts.boot.size);
}

/* Measures the parts, and finds where the stream must end. */
static bool measure(cp_extractor *x, layout *l, uint32_t address)
{
    const size_t kept = x->program.bytes.size - l->rest;
    cp_sfx_parts *parts = &l->parts;
    *parts = (cp_sfx_parts){
        .rest = cp_slice(x->program.bytes, kept, SIZE_MAX), x->end - l->rest, l->banks, l->hops};
    CP_PUSH(x->ctx, parts->modules, "sfx-forward");
    CP_PUSH(x->ctx, parts->modules,
            x->codec == CP_CODEC_DENSE
                ? "sfx-dense"
                : cp_format(x->ctx, "decrunch-%s", cp_codec_names[x->codec]));
    if (l->banks) CP_PUSH(x->ctx, parts->modules, "sfx-bank");
    if (l->drops) CP_PUSH(x->ctx, parts->modules, "sfx-drop");
    cp_sfx_add_ending(x, parts);
    l->address = address;
    if (!cp_sfx_link(x, parts, address, 0)) return false;
    const uint32_t moved_a_page = stream_in_file(l) + (uint32_t)l->stream.size + CP_PAGE;
    l->stream_end = CP_MAX(x->end - l->rest + l->packed.margin, moved_a_page);
    return true;
}

static uint32_t main_size(const layout *l)
{
    return CP_MAX(l->parts.linked.size, (uint32_t)l->parts.image.size);
}

/* The main area right after the stream, where one move takes both. */
static bool place_above(cp_extractor *x, layout *l)
{
    if (!measure(x, l, 0)) return false;
    if (!measure(x, l, cp_align_up(l->stream_end, l->parts.linked.alignment))) return false;
    l->stream_end = l->address;
    return true;
}

/* The main area ends where the program starts, or else where the file does. */
static bool place_below(cp_extractor *x, layout *l)
{
    l->drops = true;
    if (!measure(x, l, 0)) return false;
    const uint32_t alignment = l->parts.linked.alignment, size = main_size(l);
    const uint32_t file_end = stream_in_file(l) + (uint32_t)(l->stream.size + l->parts.image.size);
    const uint32_t lowest =
        CP_MIN(x->program.address, l->stream_end - (uint32_t)l->stream.size - CP_PAGE);
    const uint32_t top =
        lowest >= file_end + size + alignment ? lowest : CP_MIN(x->program.address, CP_BASIC_START);
    if (top < CP_SFX_LOWEST + size) {
        cp_error(x->ctx, x->place,
                 "no room for the %u bytes of the %s decoder beside the program: %u bytes short",
                 size, cp_codec_names[x->codec], CP_SFX_LOWEST + size - top);
        return cp_help(x->ctx, "the codec lz has room with any program");
    }
    const uint32_t address = (top - size) / alignment * alignment;
    if (address < CP_KERNAL_VARIABLES_END && !cp_sfx_lose_kernal(x)) return false;
    return measure(x, l, address);
}

bool cp_sfx_forward(cp_extractor *x)
{
    /* Below BASIC's ROM, it can leave the machine as it is. */
    layout l = {.banks = x->port != CP_SFX_PORT || !x->interrupts ||
                         x->program.address < CP_KERNAL_VARIABLES_END};
    if (!pack(x, &l) || !place_above(x, &l)) return false;
    if (l.address + main_size(&l) > CP_BASIC_ROM) {
        l.banks = l.hops = true;
        if (!place_above(x, &l)) return false;
    }
    if (!cp_sfx_check_size(x, &l.parts, (uint32_t)l.stream.size)) return false;
    if (l.address + main_size(&l) > CP_MEMORY_SIZE && !place_below(x, &l)) return false;

    cp_sfx_parts *parts = &l.parts;
    const uint32_t image = l.drops ? 0 : (uint32_t)parts->image.size,
                   moved = (uint32_t)l.stream.size + image;
    const uint32_t file_end = stream_in_file(&l) + (uint32_t)(l.stream.size + parts->image.size);
    const char *entry = x->codec == CP_CODEC_DENSE
                            ? "cp_bare_dense"
                            : cp_format(x->ctx, "cp_decrunch_%s", cp_codec_names[x->codec]);
    cp_sfx_define(x, parts, "sfx_decoder", cp_symbol_value(&parts->linked.exports, entry));
    cp_sfx_define(x, parts, "sfx_image", stream_in_file(&l));
    cp_sfx_define(x, parts, "sfx_stream", l.stream_end - (int64_t)l.stream.size);
    cp_sfx_define(x, parts, "sfx_output", x->program.address);
    cp_sfx_define(x, parts, "sfx_move_from", file_end - CP_PAGE);
    cp_sfx_define(x, parts, "sfx_move_to", l.stream_end + image - CP_PAGE);
    cp_sfx_define(x, parts, "sfx_move_pages", (moved + CP_PAGE - 1) / CP_PAGE);
    if (!cp_sfx_link(x, parts, l.address, 0)) return false;

    x->file = parts->line;
    cp_put_span(x->ctx, &x->file, cp_buf_span(parts->boot));
    cp_put_span(x->ctx, &x->file, l.drops ? cp_buf_span(parts->image) : l.stream);
    cp_put_span(x->ctx, &x->file, l.drops ? l.stream : cp_buf_span(parts->image));
    return true;
}
