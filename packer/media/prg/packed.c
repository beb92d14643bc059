#include "packer/media/prg/packed.h"

#include "packer/media/disk/companion.h"
#include "packer/media/prg/spans.h"
#include "packer/media/record.h"

enum {
    SPARE_START = 0x0800,
    SCREEN = 0x0400,
    CALL_CYCLES = 1200,
    BYTE_CYCLES = 14,
    PAGE_CYCLES = 110,
};

static const char *const resident_modules[] = {"loader-guard", "prg-medium", "prg-seek",
                                               "loader-directory", NULL};
static const char *const boot_modules[] = {"loader-guard-boot", "prg-medium", "prg-seek-boot",
                                           NULL};

const cp_loader_parts cp_prg_loader = {resident_modules, cp_disk_companion_modules};
static const cp_loader_parts boot_loader = {boot_modules};

typedef struct {
    cp_ctx *ctx;
    cp_content *content;
    const cp_loader_image *later;
    const cp_loader_parts *parts;
    cp_start_stub stub;
    cp_loader_image loader;
    cp_script script;
    cp_span_plan plan;
} program;

uint64_t cp_prg_load_cycles(const cp_content *content, const cp_packed *packed)
{
    (void)content;
    return packed->cycles + (uint64_t)packed->stream.size * BYTE_CYCLES;
}

/* The tables are the spans, the directory's list and its positions. */
static uint32_t list_address(const program *made)
{
    return made->plan.tables + (uint32_t)made->plan.spans.count * CP_SPAN_SIZE;
}

static bool link_loader(program *made)
{
    cp_link_opts opts = {.place = made->content->place};
    cp_define(made->ctx, &opts.symbols, "cp_prg_spans", made->plan.tables);
    cp_define(made->ctx, &opts.symbols, "cp_directory", list_address(made));
    cp_define(made->ctx, &opts.symbols, "cp_prg_first_once", made->plan.first_once);
    if (made->later)
        cp_define(made->ctx, &opts.symbols, "cp_later_nmi",
                  cp_exported(&made->later->linked, "cp_defer_nmi"));
    return cp_loader_link(made->ctx, &made->content->loader, made->parts, opts, &made->loader);
}

static uint32_t table_size(const cp_script *script, size_t spans)
{
    const size_t positions = script->loads.count * CP_POSITION_SIZE;
    const size_t page_ends = (positions / CP_PAGE + 2) * (CP_POSITION_SIZE - 1);
    return (uint32_t)(spans * CP_SPAN_SIZE + cp_directory_list_bound(script) + positions +
                      page_ends);
}

static bool try_plan(program *made, cp_span_opts opts)
{
    opts.start_stub = cp_part_range(&(cp_prg){(uint16_t)made->stub.address, made->stub.bytes});
    for (size_t spans = 1; spans <= CP_MAX_SPANS; spans = made->plan.spans.count) {
        opts.table_size = table_size(&made->script, spans);
        made->plan = cp_plan_spans(made->ctx, made->content, &made->script, opts);
        if (made->plan.missing) return false;
        if (made->plan.spans.count <= spans) return true;
    }
    return false;
}

/* Lowers *missing to the least that any attempt lacked. */
static bool try_keeping(program *made, cp_keeping keeping, uint32_t *missing)
{
    const cp_span_opts attempts[] = {
        {keeping, false, SPARE_START},
        {keeping, true, SPARE_START},
        {keeping, false, SCREEN},
        {keeping, true, SCREEN},
    };
    for (size_t i = 0; i < CP_COUNT(attempts); i++) {
        if (try_plan(made, attempts[i])) return true;
        if (made->plan.missing) *missing = CP_MIN(*missing, made->plan.missing);
    }
    return false;
}

static bool write_script(program *made, bool forgetting)
{
    const cp_script_opts opts = {&made->loader, cp_disk_describe_save, .forgetting = forgetting};
    return cp_script_write(made->ctx, made->content, &opts, &made->script);
}

static bool find_room(program *made, uint32_t *excess)
{
    const cp_loader *loader = &made->content->loader;
    uint32_t missing = UINT32_MAX;
    if (!write_script(made, false)) return false;
    if (loader->resident ? try_keeping(made, CP_KEEP_ALL, &missing) ||
                               try_keeping(made, CP_KEEP_LATER_LOADS, &missing)
                         : try_keeping(made, CP_KEEP_NOTHING, &missing))
        return true;
    if (loader->needs.once && write_script(made, true) &&
        try_keeping(made, CP_KEEP_REPEATED, &missing))
        return true;

    if (missing == UINT32_MAX) {
        cp_error(made->ctx, made->content->place, "the spare RAM is in more than %d pieces",
                 CP_MAX_SPANS);
    } else {
        *excess = missing;
        cp_error(made->ctx, made->content->place,
                 "the packed entries need %u bytes more than the spare RAM has", missing);
    }
    return cp_help(made->ctx,
                   "mark what loads only once with `once`, try codec=max, or use --split");
}

static void fill_in_forgetting(const program *made)
{
    CP_EACH (string, made->script.strings)
        CP_EACH (record, string->records)
            if (record->forgets)
                string->bytes.data[record->offset + CP_RECORD_HEAD] =
                    cp_spans_overwritten(&made->plan, record->item);
}

/* An odd span marks a load that is gone after the boot. */
static cp_position position_of(const program *made, const cp_script_load *load)
{
    const cp_piece *piece = cp_piece_at(&made->plan, load->string, load->offset);
    if (!piece) return 0;
    const uint32_t address = piece->memory.start + load->offset - piece->offset;
    const bool is_gone = !piece->is_kept && load->item;
    return (uint32_t)(piece->span + is_gone) << 16 | address;
}

static cp_span make_tables(const program *made)
{
    cp_ctx *ctx = made->ctx;
    cp_buf tables = {0};
    CP_EACH (span, made->plan.spans) {
        cp_put_le(ctx, &tables, span->start, 2);
        cp_put_le(ctx, &tables, cp_align_up(span->end, CP_PAGE) / CP_PAGE, 2);
    }
    const cp_directory directory = cp_directory_plan(
        ctx, &made->script, list_address(made) + cp_directory_list_bound(&made->script));
    CP_EACH (block, directory.blocks) cp_directory_put(ctx, &tables, block, block->offset);
    cp_directory_put(ctx, &tables, NULL, 0);
    for (size_t i = 0; i < made->script.loads.count; i++) {
        const cp_script_load *load = &made->script.loads.at[i];
        cp_fill(ctx, &tables, 0, directory.offsets[i] - made->plan.tables - tables.size);
        const cp_position position = position_of(made, load);
        cp_put_le(ctx, &tables, position, CP_POSITION_SIZE);
        const uint32_t pages = (position % CP_PAGE + load->size) / CP_PAGE + 1;
        if (load->item)
            load->item->load_cycles = CALL_CYCLES + pages * PAGE_CYCLES +
                                      (pages * CP_PAGE - position % CP_PAGE) * BYTE_CYCLES +
                                      cp_script_cycles(&made->script, load);
    }
    return cp_buf_span(tables);
}

static bool link_stub(program *made)
{
    cp_loader_image both = {0};
    if (made->later) {
        static const char *const lasting[] = {"cp_defer_nmi", "cp_kernal_setup"};
        for (size_t i = 0; i < CP_COUNT(lasting); i++)
            cp_define(made->ctx, &both.linked.exports, lasting[i],
                      cp_exported(&made->later->linked, lasting[i]));
    }
    CP_EACH (symbol, made->loader.linked.exports) CP_PUSH(made->ctx, both.linked.exports, *symbol);
    return cp_loader_start_stub(made->ctx, made->content, &both, made->script.boot_id, 0,
                                &made->stub);
}

static void add_parts(const program *made, cp_prg_image *image)
{
    cp_ctx *ctx = made->ctx;
    cp_buf trailer = {0};
    cp_put_le(ctx, &trailer, made->plan.tables, 2);
    cp_put_le(ctx, &trailer, list_address(made), 2);
    cp_put_span(ctx, &trailer,
                cp_text_span(made->later ? CP_SPLIT_SIGNATURE : CP_PACKED_SIGNATURE));
    image->trailer = cp_buf_span(trailer);
    image->stub = made->stub;
    CP_PUSH(ctx, image->parts, (cp_prg){(uint16_t)made->stub.address, made->stub.bytes});
    CP_PUSH(ctx, image->parts, (cp_prg){(uint16_t)made->loader.address, made->loader.bytes});
    CP_PUSH(ctx, image->parts, (cp_prg){(uint16_t)made->plan.tables, make_tables(made)});
    CP_EACH (piece, made->plan.pieces) {
        const cp_span string = cp_buf_span(made->script.strings.at[piece->string].bytes);
        CP_PUSH(ctx, image->parts,
                (cp_prg){(uint16_t)piece->memory.start,
                         cp_slice(string, piece->offset, piece->memory.end - piece->memory.start)});
    }
}

bool cp_prg_pack(cp_ctx *ctx, cp_content *content, const cp_loader_image *later,
                 cp_prg_image *image, uint32_t *excess)
{
    program made = {ctx, content, later, content->loader.resident ? &cp_prg_loader : &boot_loader};
    const cp_loader_parts *const parts[] = {made.parts, NULL};
    if (!cp_loader_settle(ctx, content, parts) || !link_loader(&made) || !link_stub(&made) ||
        !find_room(&made, excess) || !link_loader(&made) || !link_stub(&made))
        return false;
    fill_in_forgetting(&made);
    add_parts(&made, image);
    return true;
}
