#include "packer/build/viewer.h"

#include "packer/build/code.h"
#include "packer/project/blocks.h"
#include "packer/project/ids.h"
#include "packer/project/symbols.h"

typedef CP_VEC(cp_entry *) entries;

static bool can_be_shown(const cp_entry *entry)
{
    if (!entry->asset || !entry->asset->viewer || cp_get(&entry->settings, "rom")) return false;
    CP_EACH (setting, entry->settings)
        if (cp_equal_nocase(setting->text, "none")) return false;
    return true;
}

static bool is_scene(const cp_entry *entry)
{
    return cp_equal(entry->stage->name, "img") || cp_equal(entry->stage->name, "map");
}

static bool is_pinned(const cp_entry *entry)
{
    return cp_get(&entry->settings, "at") ||
           (entry->asset->planes.count && entry->asset->planes.at[0].fixed);
}

/* Leaves alone what is pinned and never shown, so that its overlaps are still found. */
static void set_apart(cp_ctx *ctx, cp_project *project)
{
    cp_slots all = {0};
    for (uint32_t slot = (uint32_t)project->slot_names.count; slot--;) CP_PUSH(ctx, all, slot);
    CP_EACH (at, project->entries) {
        cp_entry *entry = *at;
        if (entry->asset && (can_be_shown(entry) || !is_pinned(entry)))
            cp_isolate(ctx, project, entry, all);
        if (entry->owner) entry->owner->group = NULL;
    }
}

static uint16_t first_unused_id(const cp_project *project)
{
    uint32_t id = 0;
    CP_EACH (entry, project->entries) id = CP_MAX(id, (*entry)->id + cp_id_count(*entry));
    CP_EACH (group, project->groups)
        if (!(*group)->of_one) id = CP_MAX(id, (*group)->id + 1U);
    return (uint16_t)id;
}

void cp_add_viewer(cp_ctx *ctx, cp_project *project, bool apart)
{
    entries shown = {0};
    size_t first = SIZE_MAX;
    CP_EACH (entry, project->entries) {
        if (!can_be_shown(*entry)) continue;
        if (first == SIZE_MAX && is_scene(*entry)) first = shown.count;
        CP_PUSH(ctx, shown, *entry);
    }
    if (first == SIZE_MAX) first = 0;
    uint16_t id = first_unused_id(project);
    cp_slots slots = {0};
    CP_PUSH(ctx, slots, cp_add_slot(ctx, project, "viewer"));
    if (apart) set_apart(ctx, project);

    for (size_t i = 0; i < CP_MAX(shown.count, 1); i++) {
        cp_entry *step = CP_NEW(ctx, cp_entry, 1);
        cp_entry *entry = shown.count ? shown.at[(first + i) % shown.count] : NULL;
        *step = (cp_entry){
            CP_ENTRY_CODE, entry ? cp_format(ctx, "%s.viewer", entry->name) : "c64pack.viewer",
            entry ? entry->place : cp_in(project->path), .shows = entry ? entry : step, .id = id++};
        if (entry && apart)
            step->group = entry->group;
        else
            cp_isolate(ctx, project, step, slots);
        if (entry) entry->stepped_to = shown.count > 1 || step->group != entry->group;
        CP_PUSH(ctx, project->entries, step);
    }
}

static cp_link_opts link_opts(cp_ctx *ctx, const cp_entry *step)
{
    cp_strings modules = {0};
    CP_PUSH(ctx, modules, step->shows->stepped_to ? "viewer-step" : "viewer-single");
    CP_PUSH(ctx, modules, step->shows == step ? "view-nothing" : step->shows->asset->viewer);
    CP_PUSH(ctx, modules, NULL);
    return (cp_link_opts){modules.at, .place = step->place};
}

bool cp_add_viewer_blocks(cp_ctx *ctx, cp_project *project, cp_entry *step)
{
    cp_link_opts opts = link_opts(ctx, step);
    opts.measure = true;
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"cp_load", 0});
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"cp_run", 0});
    cp_linked measured;
    if (!cp_link(ctx, &opts, &measured)) return false;
    cp_add_block(ctx, project,
                 (cp_block){step, .role = CP_PLANE_CODE, .size = measured.size,
                            .alignment = CP_MAX(measured.alignment, 0x100)});
    cp_add_block(
        ctx, project,
        (cp_block){step, "zero page", .where = CP_IN_ZERO_PAGE, .size = measured.zero_page_size});
    return true;
}

static bool link_step(cp_ctx *ctx, const cp_project *project, cp_entry *step, const cp_entry *next)
{
    cp_link_opts opts = link_opts(ctx, step);
    opts.address = step->blocks.at[0]->address;
    opts.zero_page = step->blocks.at[1]->address;
    if (step->shows != step) opts.symbols = cp_entry_symbols(ctx, step->shows, "asset");
    for (size_t i = project->own_symbol_count; i < project->symbols.count; i++)
        CP_PUSH(ctx, opts.symbols, project->symbols.at[i]);
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"next_step_id", next->id});
    cp_linked linked;
    if (!cp_link(ctx, &opts, &linked)) return false;
    cp_set_code(ctx, step, opts.address, linked.bytes);
    step->blocks.at[0]->plane = step->asset->planes.at;
    return true;
}

bool cp_link_viewer(cp_ctx *ctx, cp_project *project)
{
    const cp_entry *next = cp_boot_entry(project);
    for (size_t i = project->entries.count; i-- && project->entries.at[i]->shows;) {
        if (!link_step(ctx, project, project->entries.at[i], next)) return false;
        next = project->entries.at[i];
    }
    return true;
}
