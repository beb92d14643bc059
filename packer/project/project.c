#include "packer/project/project.h"

#include <string.h>

void cp_isolate(cp_ctx *ctx, cp_project *project, cp_entry *entry, cp_slots slots)
{
    cp_group *own = CP_NEW(ctx, cp_group, 1);
    if (entry->group) *own = *entry->group;
    own->name = entry->name;
    own->place = entry->place;
    own->slots = slots;
    own->of_one = true;
    own->number = project->groups.count;
    entry->group = own;
    CP_PUSH(ctx, project->groups, own);
}

uint32_t cp_add_slot(cp_ctx *ctx, cp_project *project, const char *name)
{
    CP_PUSH(ctx, project->slot_names, name);
    return (uint32_t)project->slot_names.count - 1;
}

const cp_setting *cp_inherited(const cp_entry *entry, const char *name)
{
    const cp_setting *own = cp_get(&entry->settings, name);
    return own || !entry->group ? own : cp_get(&entry->group->settings, name);
}

cp_entry *cp_boot_entry(const cp_project *project)
{
    CP_EACH (entry, project->entries)
        if ((*entry)->kind == CP_ENTRY_CODE) return *entry;
    return NULL;
}

bool cp_slots_meet(const cp_slots *a, const cp_slots *b)
{
    CP_EACH (one, *a)
        CP_EACH (other, *b)
            if (*one == *other) return true;
    return false;
}

bool cp_replace_each_other(const cp_group *a, const cp_group *b)
{
    return a && b && a != b && cp_slots_meet(&a->slots, &b->slots);
}

const char *cp_block_name(cp_ctx *ctx, const cp_block *block)
{
    if (!block->entry) return block->part;
    if (!block->part) return cp_format(ctx, "'%s'", block->entry->name);
    return cp_format(ctx, "'%s' (%s)", block->entry->name, block->part);
}

cp_place cp_block_place(const cp_project *project, const cp_block *block)
{
    return block->entry ? block->entry->place : project->loader.place;
}

/* Resolving the symbols replaces the bytes of planes that hold addresses. */
static cp_asset *copy_asset(cp_ctx *ctx, const cp_asset *asset)
{
    cp_asset *copy = CP_NEW(ctx, cp_asset, 1);
    *copy = *asset;
    memset(&copy->planes, 0, sizeof copy->planes);
    CP_EACH (plane, asset->planes) CP_PUSH(ctx, copy->planes, *plane);
    return copy;
}

cp_project cp_copy_project(cp_ctx *ctx, const cp_project *project)
{
    cp_project copy = {project->path, project->title, .loader = project->loader,
                       .budgets = project->budgets};
    CP_EACH (group, project->groups) CP_PUSH(ctx, copy.groups, *group);
    CP_EACH (name, project->slot_names) CP_PUSH(ctx, copy.slot_names, *name);
    cp_entry *entries = CP_NEW(ctx, cp_entry, project->entries.count);
    for (size_t i = 0; i < project->entries.count; i++) {
        entries[i] = *project->entries.at[i];
        if (entries[i].asset) entries[i].asset = copy_asset(ctx, entries[i].asset);
        CP_PUSH(ctx, copy.entries, &entries[i]);
        for (size_t owner = i; entries[i].owner && owner--;)
            if (project->entries.at[owner] == entries[i].owner) entries[i].owner = &entries[owner];
    }
    return copy;
}
