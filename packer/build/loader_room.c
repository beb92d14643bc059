#include "packer/build/loader_room.h"

#include "packer/build/plan.h"
#include "packer/project/blocks.h"
#include "packer/project/place.h"

enum { CODEC_AUTO = CP_CODEC_COUNT };

uint32_t cp_entry_codecs(const cp_entry *entry, cp_thrift thrift)
{
    if (cp_get(&entry->settings, "rom")) return 1U << CP_CODEC_RAW;
    const cp_setting *codec = cp_inherited(entry, "codec");
    if (!codec) return 1U << CP_CODEC_LZ;
    if (codec->number != CODEC_AUTO) return 1U << codec->number;
    return 1U << CP_CODEC_LZ | (thrift < CP_AUTO_WITHOUT_FAST ? 1U << CP_CODEC_FAST : 0) |
           (thrift < CP_AUTO_WITHOUT_MAX ? 1U << CP_CODEC_MAX : 0);
}

static bool is_small(const cp_setting *decoder)
{
    return decoder && cp_equal(decoder->text, "small");
}

static void add_needs(const cp_entry *entry, cp_thrift thrift, cp_loader_needs *needs)
{
    needs->once |= cp_inherited(entry, "once") != NULL;
    needs->saves |= entry->kind == CP_ENTRY_SAVE;
    needs->small_decoder |= is_small(cp_inherited(entry, "decoder"));
    if (cp_get(&entry->settings, "rom"))
        needs->rom_entries = true;
    else if (entry->kind == CP_ENTRY_ASSET || entry->kind == CP_ENTRY_CODE)
        needs->codecs |= cp_entry_codecs(entry, thrift);
    CP_EACH (at, entry->blocks) {
        const cp_block *block = *at;
        if (thrift < CP_WITHOUT_FILTERS && block->plane && cp_block_filter(block))
            needs->filters |= 1U << cp_block_filter(block);
        if (entry->kind <= CP_ENTRY_CODE && block->pinned &&
            block->address + block->size > CP_VECTORS)
            needs->codecs |= 1U << CP_CODEC_RAW;
    }
}

static cp_loader_needs needs_of(const cp_project *project, cp_thrift thrift)
{
    const cp_setting *decoder = cp_get(&project->loader.settings, "decoder");
    cp_loader_needs needs = {.small_decoder =
                                 decoder ? is_small(decoder) : thrift >= CP_SMALL_DECODERS};
    CP_EACH (entry, project->entries) add_needs(*entry, thrift, &needs);
    return needs;
}

static bool stays_resident(cp_ctx *ctx, const cp_project *project)
{
    const cp_settings *settings = &project->loader.settings;
    const cp_entry *boot = cp_boot_entry(project), *loaded_later = NULL;
    CP_EACH (entry, project->entries)
        if (!loaded_later && (*entry)->kind != CP_ENTRY_RESERVE && !cp_is_at_boot(*entry, boot))
            loaded_later = *entry;
    if (!cp_get(settings, "none") || (loaded_later && boot && boot->shows))
        return loaded_later || cp_get(settings, "at") || cp_get(settings, "zp");
    if (loaded_later)
        cp_warning(ctx, loaded_later->place, "with 'loader none', nothing can load '%s'",
                   loaded_later->name);
    return false;
}

static bool set_thrift(cp_ctx *ctx, cp_build *build, cp_thrift thrift)
{
    build->thrift = thrift;
    build->loader.needs = needs_of(&build->project, thrift);
    cp_loader_room room;
    if (!cp_loader_measure(ctx, &build->loader.needs, &room)) return false;
    build->project.loader_memory->size = room.size;
    build->project.loader_memory->alignment = room.alignment;
    build->project.loader_zero_page->size = room.zero_page_size;
    return true;
}

typedef bool fit_test(cp_project *project, uint32_t top);

/* Shrinks the loader until `fits`, and sets `found`. If no size does, it stays as it was. */
static bool shrink_until(cp_ctx *ctx, cp_build *build, fit_test *fits, uint32_t top, bool *found)
{
    cp_project *project = &build->project;
    const cp_thrift before = build->thrift;
    *found = fits(project, top);
    while (!*found && build->thrift + 1 < CP_THRIFT_COUNT) {
        const uint32_t size = project->loader_memory->size;
        if (!set_thrift(ctx, build, build->thrift + 1)) return false;
        *found = project->loader_memory->size < size && fits(project, top);
    }
    return *found || set_thrift(ctx, build, before);
}

static bool is_never_hidden(cp_range range)
{
    return (range.start >= 0x400 && range.end <= 0x8000) ||
           (range.start >= 0xc000 && range.end <= 0xd000);
}

static bool fits_where_pinned(cp_project *project, uint32_t top)
{
    const cp_range own = cp_block_range(project->loader_memory);
    CP_EACH (at, project->blocks) {
        const cp_block *block = *at;
        if (block->entry && block->pinned && block->where == CP_IN_RAM &&
            CP_MAX(own.start, block->address) < CP_MIN(own.end, block->address + block->size))
            return false;
    }
    return is_never_hidden(own) && own.end <= top + 1;
}

static bool can_be_placed(cp_project *project, uint32_t top)
{
    cp_ctx *trial = cp_ctx_new();
    const bool placed = cp_place_blocks(trial, project, top);
    cp_ctx_free(trial);
    return placed;
}

static cp_block *add_block(cp_ctx *ctx, cp_project *project, const char *option, cp_block block)
{
    const cp_setting *address = cp_get(&project->loader.settings, option);
    block.pinned = address;
    block.address = address ? (uint32_t)address->number : 0;
    return cp_add_block(ctx, project, block);
}

static bool check_addresses(cp_ctx *ctx, const cp_project *project)
{
    const cp_block *memory = project->loader_memory, *zero_page = project->loader_zero_page;
    const cp_place place = project->loader.place;
    const cp_range range = cp_block_range(memory);
    if (zero_page->address + zero_page->size > 0x100)
        return cp_error(ctx, place, "the loader's %u bytes of zero page do not fit from $%02x",
                        zero_page->size, zero_page->address);
    if (range.start % memory->alignment)
        return cp_error(ctx, place, "the loader's address must be a multiple of $%x",
                        memory->alignment);
    if (!memory->pinned || is_never_hidden(range)) return true;
    cp_error(ctx, place, "the loader would take %s, where a ROM or I/O can hide it",
             cp_range_text(ctx, range));
    return cp_help(ctx, "keep its %u bytes within $0400-$7fff or $c000-$cfff", memory->size);
}

bool cp_add_loader(cp_ctx *ctx, cp_build *build)
{
    cp_project *project = &build->project;
    build->loader.needs = needs_of(project, CP_THRIFT_NONE);
    build->loader.resident = stays_resident(ctx, project);
    if (!build->loader.resident) return true;
    project->loader_memory = add_block(ctx, project, "at", (cp_block){.part = "the loader"});
    project->loader_zero_page = add_block(
        ctx, project, "zp", (cp_block){.part = "the loader's zero page", .where = CP_IN_ZERO_PAGE});
    bool fits = false;
    return set_thrift(ctx, build, CP_THRIFT_NONE) &&
           (!project->loader_memory->pinned ||
            shrink_until(ctx, build, fits_where_pinned, 0xffff, &fits)) &&
           check_addresses(ctx, project);
}

static void tell_of_thrift(cp_ctx *ctx, const cp_build *build)
{
    const cp_loader_needs full = needs_of(&build->project, CP_THRIFT_NONE),
                          *now = &build->loader.needs;
    cp_buf text = {0};
    for (cp_codec_id codec = 0; codec < CP_CODEC_COUNT; codec++)
        if ((full.codecs & ~now->codecs) >> codec & 1)
            cp_print(ctx, &text, "; codec=auto does without %s", cp_codec_names[codec]);
    if (full.filters != now->filters) cp_print(ctx, &text, "; bitmaps are packed without filters");
    if (full.small_decoder != now->small_decoder)
        cp_print(ctx, &text, "; it has the small, slower decoders");
    if (text.size)
        cp_info(ctx, build->project.loader.place, "the loader is cut to %u bytes, to fit%.*s",
                build->project.loader_memory->size, (int)text.size, (const char *)text.data);
}

bool cp_place_with_loader(cp_ctx *ctx, cp_build *build, uint32_t top)
{
    bool placed = false;
    if (build->loader.resident && !shrink_until(ctx, build, can_be_placed, top, &placed))
        return false;
    if (!placed) return cp_place_blocks(ctx, &build->project, top);
    tell_of_thrift(ctx, build);
    return true;
}
