#include "packer/media/loader.h"

#include "packer/media/memory.h"
#include "packer/media/record.h"

enum { UNUSED_REGISTER = 0xd03f, MEASURING_ADDRESS = 0x1000 };

typedef struct {
    cp_strings modules;
    const char *routines[CP_OP_COUNT]; /* by operation; NULL if it is not linked */
    uint32_t operation_count;
} recipe;

void cp_define(cp_ctx *ctx, cp_symbols *symbols, const char *name, uint32_t value)
{
    CP_PUSH(ctx, *symbols, (cp_symbol){name, (int32_t)value});
}

uint32_t cp_exported(const cp_linked *linked, const char *name)
{
    const int32_t value = cp_symbol_value(&linked->exports, name);
    return value < 0 ? 0 : (uint32_t)value;
}

static bool has_codec(const cp_loader_needs *needs, cp_codec_id codec)
{
    return needs->codecs >> codec & 1;
}

static void add_modules(cp_ctx *ctx, recipe *to, const char *const *modules)
{
    while (modules && *modules) CP_PUSH(ctx, to->modules, *modules++);
}

static void add_operation(cp_ctx *ctx, recipe *to, unsigned operation, const char *module,
                          const char *routine)
{
    if (module) CP_PUSH(ctx, to->modules, module);
    to->routines[operation] = routine;
    to->operation_count = CP_MAX(to->operation_count, operation + 1);
}

static void add_decoders(cp_ctx *ctx, recipe *to, const cp_loader *loader)
{
    const cp_loader_needs *needs = &loader->needs;
    for (cp_codec_id codec = 0; codec < CP_CODEC_COUNT; codec++) {
        if (!has_codec(needs, codec)) continue;
        const bool small =
            (codec == CP_CODEC_LZ || codec == CP_CODEC_DENSE) && needs->small_decoder;
        const char *name = cp_codec_names[codec];
        const char *module = cp_format(ctx, "decrunch-%s%s-pieces", name, small ? "-small" : "");
        add_operation(ctx, to, CP_OP_CODEC + codec,
                      loader->idle_codecs >> codec & 1 ? NULL : module,
                      cp_format(ctx, "cp_pieces_%s", name));
    }
}

/* The operations follow from the needs alone, so that the entry points after their table do. */
static recipe make_recipe(cp_ctx *ctx, const cp_loader *loader, const cp_loader_parts *parts)
{
    const cp_loader_needs *needs = &loader->needs;
    recipe made = {0};
    add_operation(ctx, &made, CP_OP_START, loader->resident ? "loader-core" : "loader-core-boot",
                  "cp_op_start");
    add_modules(ctx, &made, parts->modules);
    if (needs->rom_entries) add_modules(ctx, &made, parts->rom_modules);
    if (loader->resident && (has_codec(needs, CP_CODEC_RAW) || has_codec(needs, CP_CODEC_RLE)))
        add_operation(ctx, &made, CP_OP_OPEN, "loader-open", "cp_op_open");
    else if (loader->resident)
        CP_PUSH(ctx, made.modules, "loader-open-none");
    if (needs->saves) {
        add_modules(ctx, &made, parts->save_modules);
        add_operation(ctx, &made, CP_OP_SAVE, NULL, "cp_op_save");
    }
    if (needs->once) add_operation(ctx, &made, CP_OP_FORGET, NULL, "cp_op_forget");
    const uint32_t filters = needs->filters & ~(1U << CP_FILTER_NONE);
    if (filters)
        add_operation(ctx, &made, CP_OP_FILTER,
                      filters & ~loader->idle_filters ? "loader-unfilter" : NULL, "cp_op_filter");
    add_decoders(ctx, &made, loader);
    CP_PUSH(ctx, made.modules, "pointers");
    CP_PUSH(ctx, made.modules, "decrunch-scratch");
    CP_PUSH(ctx, made.modules, NULL);
    return made;
}

/* The caller's symbols come first, and so override these. */
static cp_symbols with_defaults(cp_ctx *ctx, cp_symbols given, uint32_t buffer)
{
    cp_symbols symbols = {0};
    CP_EACH (symbol, given) CP_PUSH(ctx, symbols, *symbol);
    cp_define(ctx, &symbols, "cp_buffer", buffer);
    cp_define(ctx, &symbols, "cp_operations", buffer + CP_PAGE);
    cp_define(ctx, &symbols, "cp_later_nmi", 0);
    cp_define(ctx, &symbols, "cp_cart_bank_register", UNUSED_REGISTER);
    cp_define(ctx, &symbols, "cp_cart_on_register", UNUSED_REGISTER);
    cp_define(ctx, &symbols, "cp_cart_off_register", UNUSED_REGISTER);
    cp_define(ctx, &symbols, "cp_cart_bank_in_address", 0);
    cp_define(ctx, &symbols, "cp_cart_on_value", 0);
    cp_define(ctx, &symbols, "cp_cart_off_value", 0);
    return symbols;
}

static const cp_link_area *with_buffer_area(cp_ctx *ctx, const cp_link_area *given,
                                            const char *segment, uint32_t buffer)
{
    CP_VEC(cp_link_area) areas = {0};
    while (given && given->segment) CP_PUSH(ctx, areas, *given++);
    CP_PUSH(ctx, areas, (cp_link_area){segment, buffer});
    CP_PUSH(ctx, areas, (cp_link_area){0});
    return areas.at;
}

bool cp_loader_link(cp_ctx *ctx, const cp_loader *loader, const cp_loader_parts *parts,
                    cp_link_opts opts, cp_loader_image *out)
{
    const recipe made = make_recipe(ctx, loader, parts);
    const uint32_t buffer = cp_align_up(loader->memory.start, CP_PAGE);
    *out = (cp_loader_image){.address = buffer + CP_PAGE};
    opts.modules = made.modules.at;
    opts.address = out->address + 2 * made.operation_count;
    opts.zero_page = loader->zero_page.start;
    opts.symbols = with_defaults(ctx, opts.symbols, buffer);
    opts.areas = with_buffer_area(ctx, opts.areas, parts->buffer_segment, buffer);
    if (!cp_link(ctx, &opts, &out->linked)) return false;

    cp_buf bytes = {0};
    if (parts->buffer_segment) {
        size_t last = 0;
        while (opts.areas[last + 1].segment) last++;
        cp_put_span(ctx, &bytes, cp_slice(out->linked.areas[last], 0, CP_PAGE));
        cp_fill(ctx, &bytes, 0, CP_PAGE - bytes.size);
        out->address = buffer;
    }
    for (uint32_t i = 0; i < made.operation_count; i++) {
        const char *routine = made.routines[i];
        const int32_t address = routine ? cp_symbol_value(&out->linked.exports, routine) : -1;
        cp_put_le(ctx, &bytes, address < 0 ? 0 : (uint32_t)address - 1, 2);
    }
    cp_put_span(ctx, &bytes, out->linked.bytes);
    out->bytes = cp_buf_span(bytes);
    out->end =
        CP_MAX(opts.address + out->linked.size, cp_exported(&out->linked, "cp_flash_driver_end"));
    if (opts.measure || out->end <= loader->memory.end) return true;
    return cp_error(ctx, opts.place, "the loader is %u bytes larger than its range %s",
                    out->end - loader->memory.end, cp_range_text(ctx, loader->memory));
}

static bool measure_parts(cp_ctx *ctx, cp_loader loader, const cp_loader_parts *const *parts,
                          cp_loader_room *room)
{
    loader.memory.start = MEASURING_ADDRESS;
    for (cp_loader_image image; *parts; parts++) {
        if (!cp_loader_link(ctx, &loader, *parts, (cp_link_opts){.measure = true}, &image))
            return false;
        room->size = CP_MAX(room->size, image.end - MEASURING_ADDRESS);
        room->zero_page_size = CP_MAX(room->zero_page_size, image.linked.zero_page_size);
    }
    return true;
}

static bool is_measured(const cp_medium *const *medium)
{
    for (const cp_medium *const *earlier = cp_media; earlier < medium; earlier++)
        if ((*earlier)->loaders == (*medium)->loaders) return true;
    return false;
}

bool cp_loader_measure(cp_ctx *ctx, const cp_loader_needs *needs, cp_loader_room *room)
{
    *room = (cp_loader_room){.alignment = CP_PAGE};
    const cp_loader loader = {.resident = true, .needs = *needs};
    for (const cp_medium *const *medium = cp_media; *medium; medium++)
        if (!is_measured(medium) && !measure_parts(ctx, loader, (*medium)->loaders, room))
            return false;
    return true;
}

bool cp_loader_symbols(cp_ctx *ctx, const cp_loader *loader, cp_symbols *symbols)
{
    static const char *const entry_points[] = {"cp_load", "cp_run",   "cp_load_to",
                                               "cp_open", "cp_get",   "cp_save",
                                               "cp_map",  "cp_unmap", "cp_load_dst"};
    static const cp_symbol errors[] = {
        {"cp_error_id", 1},    {"cp_error_kind", 2}, {"cp_error_no_save", 3}, {"cp_error_read", 4},
        {"cp_error_write", 5}, {"cp_error_end", 6},  {"cp_error_gone", 7},    {"cp_error_side", 16},
    };
    if (!loader->resident) return true;
    cp_loader_image image;
    if (!cp_loader_link(ctx, loader, cp_media[0]->loaders[0], (cp_link_opts){.measure = true},
                        &image))
        return false;
    for (size_t i = 0; i < CP_COUNT(entry_points); i++) {
        const int32_t address = cp_symbol_value(&image.linked.exports, entry_points[i]);
        if (address >= 0) CP_PUSH(ctx, *symbols, (cp_symbol){entry_points[i], address});
    }
    for (size_t i = 0; i < CP_COUNT(errors); i++) CP_PUSH(ctx, *symbols, errors[i]);
    return true;
}

static cp_loader_needs needs_of_boot(cp_ctx *ctx, const cp_content *content)
{
    cp_loader_needs needs = {0};
    const cp_streams streams = cp_boot_streams(ctx, content);
    CP_EACH (stream, streams) {
        if ((*stream)->is_preloaded) continue;
        needs.codecs |= 1U << (*stream)->codec;
        needs.filters |= 1U << (*stream)->filter;
    }
    return needs;
}

static void find_idle_parts(cp_content *content)
{
    cp_loader *loader = &content->loader;
    loader->idle_codecs = loader->idle_filters = UINT32_MAX;
    CP_EACH (item, content->items) {
        if (item->in_rom) continue;
        CP_EACH (stream, item->streams) {
            loader->idle_codecs &= ~(1U << stream->codec);
            loader->idle_filters &= ~(1U << stream->filter);
        }
    }
}

bool cp_loader_settle(cp_ctx *ctx, cp_content *content, const cp_loader_parts *const *parts)
{
    /* The screen comes last, since what is left there shows. BASIC's scratch bytes come first. */
    static const cp_range homes[] = {{0xc000, 0xd000}, {0x0800, 0x8000}, {0x0400, 0x8000}};
    static const cp_range zero_pages[] = {{0x4e, 0x73}, {0x02, 0x90}, {0x02, 0x100}};
    cp_loader *loader = &content->loader;
    if (loader->resident) {
        find_idle_parts(content);
        return true;
    }
    const bool small_asked = loader->needs.small_decoder;
    *loader = (cp_loader){.needs = needs_of_boot(ctx, content)};
    cp_memory *memory = cp_memory_at_boot(ctx, content);

    cp_loader_room room = {0};
    for (int small = small_asked; small <= 1; small++) {
        loader->needs.small_decoder = small;
        room = (cp_loader_room){0};
        if (!measure_parts(ctx, *loader, parts, &room)) return false;
        if (cp_memory_find_first(memory, homes, CP_COUNT(homes), room.size, CP_PAGE,
                                 &loader->memory) &&
            cp_memory_find_first(memory, zero_pages, CP_COUNT(zero_pages), room.zero_page_size, 1,
                                 &loader->zero_page))
            return true;
    }
    cp_error(ctx, content->place, "no room for the boot code while it loads the game");
    return cp_help(ctx,
                   "leave %u bytes unloaded from the start of a page in $0400-$7fff or "
                   "$c000-$cfff, and %u in the zero page; variables may lie there. It is smallest "
                   "with codec=lz, rle or raw alone",
                   room.size, room.zero_page_size);
}
