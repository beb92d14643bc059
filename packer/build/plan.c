#include "packer/build/plan.h"

#include "packer/build/viewer.h"
#include "packer/project/banks.h"
#include "packer/project/blocks.h"
#include "packer/project/conflicts.h"
#include "packer/project/place.h"
#include "packer/project/symbols.h"

uint32_t cp_entry_codecs(const cp_entry *entry)
{
    if (cp_get(&entry->settings, "rom")) return 1U << CP_CODEC_RAW;
    const cp_setting *codec = cp_inherited(entry, "codec");
    if (!codec) return 1U << CP_CODEC_LZ;
    if (codec->number != CP_CODEC_AUTO) return 1U << codec->number;
    return 1U << CP_CODEC_FAST | 1U << CP_CODEC_LZ | 1U << CP_CODEC_MAX;
}

bool cp_is_at_boot(const cp_entry *entry, const cp_entry *boot)
{
    if (entry->kind == CP_ENTRY_SAVE || entry->stepped_to) return false;
    if (entry->blocks.count && entry->blocks.at[0]->where >= CP_IN_ROM) return false;
    return !entry->group || (boot && entry->group == boot->group);
}

static bool is_small(const cp_setting *decoder)
{
    return decoder && cp_equal(decoder->text, "small");
}

static void add_needs(const cp_entry *entry, cp_loader_needs *needs)
{
    const cp_setting *side = cp_inherited(entry, "side");
    needs->once |= cp_inherited(entry, "once") != NULL;
    needs->saves |= entry->kind == CP_ENTRY_SAVE;
    needs->sides |= side && side->number > 1;
    needs->small_decoder |= is_small(cp_inherited(entry, "decoder"));
    if (cp_get(&entry->settings, "rom"))
        needs->rom_entries = true;
    else if (entry->kind == CP_ENTRY_ASSET || entry->kind == CP_ENTRY_CODE)
        needs->codecs |= cp_entry_codecs(entry);
    CP_EACH (at, entry->blocks) {
        const cp_block *block = *at;
        if (block->plane && cp_block_filter(block)) needs->filters |= 1U << cp_block_filter(block);
        if (entry->kind <= CP_ENTRY_CODE && block->address + block->size > CP_VECTORS)
            needs->codecs |= 1U << CP_CODEC_RAW;
    }
}

/* Sets what the loader needs, and whether it stays. */
static void survey_loader(cp_ctx *ctx, cp_build *build)
{
    const cp_project *project = &build->project;
    const cp_settings *settings = &project->loader.settings;
    const cp_entry *boot = cp_boot_entry(project), *loaded_later = NULL;
    cp_loader *loader = &build->loader;
    loader->needs.small_decoder = is_small(cp_get(settings, "decoder"));
    CP_EACH (entry, project->entries) {
        add_needs(*entry, &loader->needs);
        if (!loaded_later && (*entry)->kind != CP_ENTRY_RESERVE && !cp_is_at_boot(*entry, boot))
            loaded_later = *entry;
    }
    loader->resident = loaded_later || cp_get(settings, "at") || cp_get(settings, "zp");
    if (!cp_get(settings, "none") || (loaded_later && boot && boot->shows)) return;
    loader->resident = false;
    if (loaded_later)
        cp_warning(ctx, loaded_later->place, "with 'loader none', nothing can load '%s'",
                   loaded_later->name);
}

static cp_block *add_loader_block(cp_ctx *ctx, cp_project *project, const char *option,
                                  cp_block block)
{
    const cp_setting *address = cp_get(&project->loader.settings, option);
    block.pinned = address;
    block.address = address ? (uint32_t)address->number : 0;
    return cp_add_block(ctx, project, block);
}

static bool add_loader(cp_ctx *ctx, cp_build *build)
{
    cp_project *project = &build->project;
    cp_loader_room room;
    if (!cp_loader_measure(ctx, &build->loader.needs, &room)) return false;
    const cp_block *memory = project->loader_memory = add_loader_block(
        ctx, project, "at",
        (cp_block){.part = "the loader", .size = room.size, .alignment = room.alignment});
    const cp_block *zero_page = project->loader_zero_page =
        add_loader_block(ctx, project, "zp",
                         (cp_block){.part = "the loader's zero page",
                                    .where = CP_IN_ZERO_PAGE,
                                    .size = room.zero_page_size});

    const cp_place place = project->loader.place;
    const cp_range range = cp_block_range(memory);
    if (zero_page->address + zero_page->size > 0x100)
        return cp_error(ctx, place, "the loader's %u bytes of zero page do not fit from $%02x",
                        zero_page->size, zero_page->address);
    if (range.start % memory->alignment)
        return cp_error(ctx, place, "the loader's address must be a multiple of $%x",
                        memory->alignment);
    if (!memory->pinned || (range.start >= 0x400 && range.end <= 0x8000) ||
        (range.start >= 0xc000 && range.end <= 0xd000))
        return true;
    cp_error(ctx, place, "the loader would take %s, where a ROM or I/O can hide it",
             cp_range_text(ctx, range));
    return cp_help(ctx, "keep its %u bytes within $0400-$7fff or $c000-$cfff", memory->size);
}

/* Without a region, nobody knows where the code's variables are. */
static bool check_regions(cp_ctx *ctx, const cp_project *project)
{
    const cp_block *unplaced = NULL;
    CP_EACH (block, project->blocks)
        if (!unplaced && !(*block)->pinned && (*block)->where == CP_IN_RAM) unplaced = *block;
    CP_EACH (at, project->entries) {
        const cp_entry *entry = *at;
        if (!unplaced || entry->kind != CP_ENTRY_CODE || entry->shows ||
            cp_get(&entry->settings, "region"))
            continue;
        cp_error(ctx, entry->place, "'%s' needs region=, since c64pack has to find room for %s",
                 entry->name, cp_block_name(ctx, unplaced));
        return cp_help(ctx,
                       "give all that the code uses, its variables too, as in region=$0801-$3fff");
    }
    return true;
}

/* A budget for one medium may not move anything, as the symbols are the same for all. */
static uint32_t highest_allowed(const cp_project *project)
{
    int64_t top = 0xffff;
    CP_EACH (budget, project->budgets)
        if (!cp_get(&budget->settings, "medium"))
            top = CP_MIN(top, cp_get_number(&budget->settings, "top", top));
    return (uint32_t)top;
}

static void tell_of_hidden_data(cp_ctx *ctx, const cp_project *project)
{
    CP_EACH (at, project->blocks) {
        const cp_block *block = *at;
        if (!block->entry || block->pinned || block->where != CP_IN_RAM ||
            cp_is_shown(block->role) || block->address + block->size <= 0xd000)
            continue;
        cp_info(ctx, block->entry->place, "%s is at %s, so the game must bank %s out to use it",
                cp_block_name(ctx, block), cp_range_text(ctx, cp_block_range(block)),
                block->address < 0xe000 ? "I/O" : "the KERNAL");
    }
}

static bool make_blocks(cp_ctx *ctx, cp_build *build)
{
    cp_project *project = &build->project;
    bool ok = true;
    CP_EACH (entry, project->entries)
        ok = ((*entry)->shows ? cp_add_viewer_blocks : cp_add_entry_blocks)(ctx, project, *entry) &&
             ok;
    if (!ok) return false;
    survey_loader(ctx, build);
    return (!build->loader.resident || add_loader(ctx, build)) && check_regions(ctx, project);
}

bool cp_plan(cp_ctx *ctx, cp_build *build)
{
    cp_project *project = &build->project;
    if (!make_blocks(ctx, build)) return false;
    build->has_blocks = true;
    bool ok = cp_check_overlaps(ctx, project);
    ok = cp_check_banks(ctx, project) && ok;
    ok = cp_check_demands(ctx, project) && ok;
    if (!ok && !build->for_report) return false;
    if (!cp_place_blocks(ctx, project, highest_allowed(project)) || !ok) return false;
    tell_of_hidden_data(ctx, project);

    cp_symbols entry_points = {0};
    if (build->loader.resident) {
        build->loader.memory = cp_block_range(project->loader_memory);
        build->loader.zero_page = cp_block_range(project->loader_zero_page);
        if (!cp_loader_symbols(ctx, &build->loader, &entry_points)) return false;
    }
    return cp_resolve_symbols(ctx, project, entry_points);
}
