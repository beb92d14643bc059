#include "packer/media/start.h"

#include "formats/base/c64.h"
#include "packer/media/memory.h"

enum {
    PORT_KERNAL = 0x36,
    PORT_KERNAL_BIT = 0x02,
    FLAG_I = 0x04,
    USUAL_STACK = 0x60, /* what the boot may need, after BASIC's and with the KERNAL's */
    LEAST_STACK = 0x20,
    FILTER_STACK = 0x30,
};

/* The KERNAL's interrupt runs unless it is banked out or would trample what was loaded. */
static uint8_t start_flags(cp_streams streams, uint8_t port)
{
    static const cp_range variables[] = {{0x90, CP_STACK}, {0x0259, 0x02a7}, {0x0314, 0x031a}};
    if (!(port & PORT_KERNAL_BIT)) return FLAG_I;
    CP_EACH (stream, streams)
        for (size_t i = 0; i < CP_COUNT(variables); i++)
            if (cp_ranges_meet(cp_stream_range(*stream), variables[i])) return FLAG_I;
    return 0;
}

static bool find_stack(cp_ctx *ctx, const cp_content *content, cp_streams streams,
                       const cp_memory *memory, cp_start_stub *out)
{
    out->stack = (cp_range){CP_STACK_END - USUAL_STACK, CP_STACK_END};
    if (cp_memory_is_free(memory, out->stack)) return true;
    uint32_t needed = LEAST_STACK;
    bool can_move = true;
    CP_EACH (stream, streams) {
        if ((*stream)->is_preloaded) continue;
        if ((*stream)->filter != CP_FILTER_NONE) needed = FILTER_STACK;
        can_move &= !cp_ranges_meet(cp_stream_range(*stream), out->stack);
    }
    if (!can_move) {
        cp_error(ctx, content->place, "the boot code needs the stack at %s",
                 cp_range_text(ctx, out->stack));
        return cp_help(ctx, "only a program file can load there");
    }
    for (uint32_t end = CP_STACK_END; end >= CP_STACK + needed; end--) {
        out->stack = (cp_range){end - needed, end};
        out->stack_pointer = (uint8_t)(end - 1);
        if (cp_memory_is_free(memory, out->stack)) return true;
    }
    return cp_error(ctx, content->place, "leave %u bytes of $0100-$01ff for the stack", needed);
}

bool cp_loader_start_stub(cp_ctx *ctx, const cp_content *content, const cp_loader_image *loader,
                          uint16_t boot_id, uint16_t failed, cp_start_stub *out)
{
    static const cp_range homes[] = {{CP_STACK, 0x0180}, {CP_KERNAL_VARIABLES_END, 0x8000}};
    const char *const modules[] = {loader ? "loader-start" : "prg-start", NULL};
    const cp_item *code = &content->items.at[content->boot];
    const uint8_t port = code->port ? code->port : PORT_KERNAL;
    const cp_streams streams = cp_boot_streams(ctx, content);
    cp_memory *memory = cp_memory_at_boot(ctx, content);
    *out = (cp_start_stub){0};
    if (!find_stack(ctx, content, streams, memory, out)) return false;
    cp_memory_take(memory, out->stack);

    cp_link_opts opts = {modules, .measure = true, .place = content->place};
    if (loader) {
        CP_EACH (symbol, loader->linked.exports) CP_PUSH(ctx, opts.symbols, *symbol);
        cp_define(ctx, &opts.symbols, "cp_start_setup",
                  cp_exported(&loader->linked, "cp_kernal_setup"));
    }
    cp_define(ctx, &opts.symbols, "cp_start_id", boot_id);
    cp_define(ctx, &opts.symbols, "cp_start_address", code->start);
    cp_define(ctx, &opts.symbols, "cp_start_port", port);
    cp_define(ctx, &opts.symbols, "cp_start_flags", start_flags(streams, port));
    cp_define(ctx, &opts.symbols, "cp_start_failed", failed);
    cp_linked linked;
    cp_range home;
    if (!cp_link(ctx, &opts, &linked)) return false;
    if (!cp_memory_find_first(memory, homes, CP_COUNT(homes), linked.size, 1, &home))
        return cp_error(ctx, content->place, "the boot code needs %u bytes at $0100", linked.size);
    opts.address = out->address = home.start;
    opts.measure = false;
    if (!cp_link(ctx, &opts, &linked)) return false;
    out->bytes = linked.bytes;
    out->resetting_entry = cp_exported(&linked, "cp_start_and_reset");
    return true;
}
