#include "packer/media/sfx/extractor.h"

#include "formats/base/c64.h"

/* BASIC's floating-point registers, which hold nothing between statements. */
enum { ZERO_PAGE = 0x57 };
enum { LINE, BOOT, BOOT_END, AREAS };

void cp_sfx_define(const cp_extractor *x, cp_sfx_parts *parts, const char *name, int64_t value)
{
    CP_PUSH(x->ctx, parts->symbols, (cp_symbol){name, (int32_t)value});
}

void cp_sfx_add_ending(const cp_extractor *x, cp_sfx_parts *parts)
{
    if (parts->rest.size) CP_PUSH(x->ctx, parts->modules, "sfx-rest");
    if (parts->hops) CP_PUSH(x->ctx, parts->modules, "sfx-hop");
    if (parts->sets_state)
        CP_PUSH(x->ctx, parts->modules,
                x->port == CP_SFX_PORT && x->interrupts ? "sfx-restore" : "sfx-state");
    CP_PUSH(x->ctx, parts->modules, x->start < 0 ? "sfx-run" : "sfx-jump");
    CP_PUSH(x->ctx, parts->modules, NULL);
    cp_sfx_define(x, parts, "sfx_rest_size", (int64_t)parts->rest.size);
    cp_sfx_define(x, parts, "sfx_rest_to", parts->rest_address);
    cp_sfx_define(x, parts, "sfx_port", x->port);
    cp_sfx_define(x, parts, "sfx_interrupts", x->interrupts);
    cp_sfx_define(x, parts, "sfx_start", x->start);
    cp_sfx_define(x, parts, "sfx_end", x->end);
}

static cp_buf joined(cp_ctx *ctx, cp_span first, cp_span second)
{
    cp_buf both = {0};
    cp_put_span(ctx, &both, first);
    cp_put_span(ctx, &both, second);
    return both;
}

bool cp_sfx_link(cp_extractor *x, cp_sfx_parts *parts, uint32_t address, uint32_t boot)
{
    cp_link_area areas[AREAS + 1] = {{"LINE", x->entry}, {"BOOT"}, {"BOOT_END"}};
    const cp_linked *earlier = &parts->linked;
    for (size_t i = BOOT; earlier->areas && i < AREAS; i++)
        areas[i].address =
            i == BOOT && boot ? boot : areas[i - 1].address + (uint32_t)earlier->areas[i - 1].size;
    if (earlier->areas) {
        cp_sfx_define(x, parts, "sfx_size", (int64_t)parts->image.size);
        cp_sfx_define(x, parts, "sfx_rest", address + (int64_t)earlier->size);
    }
    const cp_link_opts opts = {parts->modules.at, address, ZERO_PAGE,
                               parts->symbols,    areas,   .measure = !earlier->areas,
                               x->place};
    if (!cp_link(x->ctx, &opts, &parts->linked)) return false;
    const cp_span *bytes = parts->linked.areas;
    parts->line = joined(x->ctx, x->line, bytes[LINE]);
    parts->boot = joined(x->ctx, bytes[BOOT], bytes[BOOT_END]);
    parts->image = joined(x->ctx, parts->linked.bytes, (cp_span){0});
    /* The rest lies past the decoder's variables. */
    if (parts->rest.size) cp_fill(x->ctx, &parts->image, 0, parts->linked.size - parts->image.size);
    cp_put_span(x->ctx, &parts->image, parts->rest);
    x->done = (uint32_t)cp_symbol_value(&parts->linked.exports, "sfx_done");
    if (parts->hops)
        x->done -= (uint32_t)cp_symbol_value(&parts->linked.exports, "sfx_hop_distance");
    return true;
}

bool cp_sfx_check_size(const cp_extractor *x, const cp_sfx_parts *parts, uint32_t stream_size)
{
    const size_t end =
        CP_BASIC_START + parts->line.size + parts->boot.size + parts->image.size + stream_size;
    if (end <= CP_IO_START) return true;
    cp_error(x->ctx, x->place,
             "the packed program is %zu bytes too long for LOAD, which stops at $d000",
             end - CP_IO_START);
    return cp_help(x->ctx, "try --codec max or dense, or build a disk from a list");
}

bool cp_sfx_lose_kernal(cp_extractor *x)
{
    if (x->start < 0 || (x->interrupts_asked && x->interrupts)) {
        cp_error(x->ctx, x->place,
                 "the decoder would overwrite the KERNAL's vectors, which the start needs");
        return cp_help(x->ctx, "the codec lz leaves them alone");
    }
    if (!x->interrupts_asked)
        cp_warning(x->ctx, x->place,
                   "the decoder overwrites the KERNAL's variables at $0200-$0333, so the program "
                   "starts with interrupts off");
    x->interrupts = false;
    return true;
}

void cp_sfx_pack_line(cp_extractor *x)
{
    if (x->line.data + x->line.size != x->program.bytes.data) return;
    x->program = (cp_prg){CP_BASIC_START, {x->line.data, x->line.size + x->program.bytes.size}};
}
