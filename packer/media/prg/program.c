#include "packer/media/prg/program.h"

#include "formats/base/c64.h"
#include "packer/media/prg/packed.h"
#include "packer/media/prg/preload.h"
#include "packer/media/prg/split.h"
#include "packer/media/sfx/sfx.h"

enum { AUTOSTART = 0x01f8, PORT_BASIC = 0x37 };

static bool covers(const cp_prg_image *image, cp_range range)
{
    CP_EACH (part, image->parts)
        if (cp_ranges_meet(cp_part_range(part), range)) return true;
    return false;
}

static bool put_autostart(cp_ctx *ctx, const cp_prg_image *image, cp_buf *out)
{
    static const char *const modules[] = {"prg-autostart", NULL};
    static const cp_range head_code = {0x0200, 0x0259}, screen = {0x0400, 0x07e8};
    cp_link_opts opts = {modules, AUTOSTART, .place = image->place};
    cp_define(ctx, &opts.symbols, "cp_start", image->stub.resetting_entry);
    cp_linked head;
    if (!cp_link(ctx, &opts, &head)) return false;
    cp_put_span(ctx, out, head.bytes);
    const uint32_t start = covers(image, head_code) || covers(image, screen)
                               ? image->stub.resetting_entry
                               : cp_exported(&head, "cp_autostart_clear_screen");
    return cp_mover_write(ctx, image, AUTOSTART + head.size, start, out);
}

/* Where it lies decides which parts move down, but not its size. */
static bool put_high(cp_ctx *ctx, const cp_prg_image *image, uint32_t *address, cp_buf *out)
{
    if (!cp_mover_write(ctx, image, *address, image->stub.resetting_entry, out)) return false;
    if (*address + out->size > CP_IO_START) return true;
    *address = CP_IO_START - (uint32_t)out->size;
    *out = (cp_buf){0};
    return cp_mover_write(ctx, image, *address, image->stub.resetting_entry, out);
}

static bool wrap(cp_ctx *ctx, const cp_prg_image *image, cp_program_start start, cp_prg *out)
{
    cp_buf bytes = {0};
    uint32_t address = start == CP_START_BY_LOAD ? AUTOSTART : CP_BASIC_START;
    if (start == CP_START_BY_RUN) cp_put_sys_line(ctx, &bytes);
    const uint32_t entry =
        image->stub.stack_pointer ? image->stub.resetting_entry : image->stub.address;
    const bool ok = start == CP_START_BY_LOAD ? put_autostart(ctx, image, &bytes)
                    : start == CP_START_BY_SYS
                        ? put_high(ctx, image, &address, &bytes)
                        : cp_mover_write(ctx, image, address + CP_SYS_LINE_SIZE, entry, &bytes);
    *out = (cp_prg){(uint16_t)address, cp_buf_span(bytes)};
    return ok;
}

static bool make_packed(cp_ctx *ctx, cp_content *content, cp_program_start start, cp_layout *layout,
                        cp_prg *out)
{
    cp_prg_image image = {.place = content->place};
    const bool splits = cp_get(&content->settings, "split") && content->loader.resident;
    if (!(splits ? cp_split_pack(ctx, content, &image, layout)
                 : cp_prg_pack(ctx, content, NULL, &image, &layout->excess)))
        return false;
    cp_add_preloaded(ctx, content, &image);
    return wrap(ctx, &image, start, out);
}

static bool make_plain(cp_ctx *ctx, const cp_content *content, cp_program_start start, cp_prg *out)
{
    cp_prg_image image;
    return cp_plain_image(ctx, content, &image) && wrap(ctx, &image, start, out) &&
           cp_part_range(out).end <= CP_IO_START;
}

/* Gives a program for RUN another kind of start. */
static bool restart(cp_ctx *ctx, cp_place place, cp_program_start start, cp_prg *program)
{
    cp_item code = {.kind = CP_ITEM_CODE, .at_boot = true, .port = PORT_BASIC};
    code.start = cp_prg_start(*program);
    CP_PUSH(ctx, code.streams, (cp_stream){CP_TO_RAM, program->address, program->bytes});
    cp_content content = {.place = place};
    CP_PUSH(ctx, content.items, code);
    return make_plain(ctx, &content, start, program) ||
           cp_error(ctx, place, "the self-extractor is longer than LOAD can take");
}

static cp_codec_id extractor_codec(cp_ctx *ctx, const cp_content *content)
{
    const cp_streams streams = cp_boot_streams(ctx, content);
    CP_EACH (stream, streams)
        if ((*stream)->codec == CP_CODEC_DENSE) return CP_CODEC_DENSE;
    return CP_CODEC_LZ;
}

/* The program without a loader, packed as a whole: its extractor is much smaller than a loader. */
static bool make_extractor(cp_ctx *ctx, const cp_content *content, cp_program_start start,
                           cp_prg *out)
{
    if (!cp_is_plain(ctx, content)) {
        cp_error(ctx, content->place, "'sfx' is for a list that needs no loader");
        return cp_help(ctx,
                       "nothing may load later, or go to colour RAM, the zero page or $fffa up");
    }
    cp_prg_image image;
    cp_prg plain;
    cp_packed packed;
    if (!cp_plain_image(ctx, content, &image) || !wrap(ctx, &image, CP_START_BY_RUN, &plain) ||
        !cp_make_sfx(ctx, (cp_file){content->place.file, cp_prg_write(ctx, plain)},
                     extractor_codec(ctx, content), &(cp_settings){0}, &packed) ||
        !cp_prg_read(ctx, (cp_file){content->place.file, packed.stream}, out))
        return false;
    return start == CP_START_BY_RUN || restart(ctx, content->place, start, out);
}

/* For a program that has no loader after all. */
static void forget_load_times(cp_content *content)
{
    CP_EACH (item, content->items) item->load_cycles = 0;
}

/* Takes the self-extractor instead of `out`, if there can be one and it is shorter. */
static void shorten(cp_ctx *ctx, cp_content *content, cp_program_start start, cp_prg *out)
{
    cp_ctx *attempt = cp_ctx_new();
    cp_prg extractor;
    if (!make_extractor(attempt, content, start, &extractor) ||
        extractor.bytes.size >= out->bytes.size) {
        cp_ctx_free(attempt);
        return;
    }
    *out = extractor;
    forget_load_times(content);
    cp_ctx_merge(ctx, attempt);
}

static bool has_data(const cp_content *content)
{
    CP_EACH (item, content->items)
        if (item->kind == CP_ITEM_DATA) return true;
    return false;
}

/* Without a loader it can be shorter, or fit where a loader does not. But then `extract` finds
 * nothing, so a list with data is packed if it can be. */
static bool make_either(cp_ctx *ctx, cp_content *content, cp_program_start start, cp_layout *layout,
                        cp_prg *out)
{
    cp_ctx *plain_ctx = cp_ctx_new(), *packed_ctx = cp_ctx_new();
    cp_prg plain;
    const bool can_be_plain =
        cp_is_plain(ctx, content) && make_plain(plain_ctx, content, start, &plain);
    const bool can_be_packed = make_packed(packed_ctx, content, start, layout, out);
    const bool is_plain =
        can_be_plain && (!can_be_packed || cp_part_range(out).end > CP_IO_START ||
                         (!has_data(content) && plain.bytes.size <= out->bytes.size));
    if (is_plain) {
        *out = plain;
        layout->excess = 0;
        forget_load_times(content);
    }
    cp_ctx_merge(ctx, is_plain ? plain_ctx : packed_ctx);
    cp_ctx_free(is_plain ? packed_ctx : plain_ctx);
    return is_plain || can_be_packed;
}

bool cp_make_program(cp_ctx *ctx, cp_content *content, cp_program_start start, cp_layout *layout,
                     cp_prg *out)
{
    if (!cp_preload_low_memory(ctx, content, start == CP_START_BY_LOAD)) return false;
    if (cp_get(&content->settings, "sfx")) {
        forget_load_times(content);
        return make_extractor(ctx, content, start, out);
    }
    if (!make_either(ctx, content, start, layout, out)) return false;
    if (content->is_short_of_room) shorten(ctx, content, start, out);
    if (cp_part_range(out).end <= CP_IO_START) return true;
    layout->excess = cp_part_range(out).end - CP_IO_START;
    cp_error(ctx, content->place, "the program is %u bytes longer than LOAD can take",
             layout->excess);
    return cp_help(ctx, "try codec=max, or use --split");
}
