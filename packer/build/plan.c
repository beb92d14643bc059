#include "packer/build/plan.h"

#include "packer/build/loader_room.h"
#include "packer/build/viewer.h"
#include "packer/project/banks.h"
#include "packer/project/blocks.h"
#include "packer/project/conflicts.h"
#include "packer/project/symbols.h"

bool cp_is_at_boot(const cp_entry *entry, const cp_entry *boot)
{
    if (entry->kind == CP_ENTRY_SAVE || entry->stepped_to) return false;
    if (entry->blocks.count && entry->blocks.at[0]->where >= CP_IN_ROM) return false;
    return !entry->group || (boot && entry->group == boot->group);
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
    return ok && cp_add_loader(ctx, build) && check_regions(ctx, project);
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
    if (!cp_place_with_loader(ctx, build, highest_allowed(project)) || !ok) return false;
    tell_of_hidden_data(ctx, project);

    cp_symbols entry_points = {0};
    if (build->loader.resident) {
        build->loader.memory = cp_block_range(project->loader_memory);
        build->loader.zero_page = cp_block_range(project->loader_zero_page);
        if (!cp_loader_symbols(ctx, &build->loader, &entry_points)) return false;
    }
    return cp_resolve_symbols(ctx, project, entry_points);
}
