#include "packer/report/memory_map.h"

#include <stdlib.h>

typedef struct {
    cp_range range;
    const cp_block *block;
    const char *slot; /* with neither this nor a block, the range is free */
    size_t order;
} row;

typedef CP_VEC(row) rows;

static void add_row(cp_ctx *ctx, rows *map, cp_range range, const cp_block *block, const char *slot)
{
    CP_PUSH(ctx, *map, (row){range, block, slot, map->count});
}

static int by_address(const void *left, const void *right)
{
    const row *a = left, *b = right;
    if (a->range.start != b->range.start) return a->range.start < b->range.start ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void sort(rows *map)
{
    if (map->count) qsort(map->at, map->count, sizeof(row), by_address);
}

/* The stretches that a map's rows cover. */
static rows merged(cp_ctx *ctx, rows *map)
{
    rows covered = {0};
    sort(map);
    CP_EACH (next, *map) {
        row *last = covered.count ? &covered.at[covered.count - 1] : NULL;
        if (last && next->range.start <= last->range.end)
            last->range.end = CP_MAX(last->range.end, next->range.end);
        else
            add_row(ctx, &covered, next->range, NULL, NULL);
    }
    return covered;
}

static json_t *describe(cp_ctx *ctx, const row *r)
{
    const cp_block *block = r->block;
    const cp_entry *entry = block ? block->entry : NULL;
    static const char *const kinds[] = {
        [CP_ENTRY_CODE] = "code", [CP_ENTRY_SAVE] = "save", [CP_ENTRY_RESERVE] = "reserve"};
    const char *kind = !block         ? r->slot ? "slot" : "free"
                       : !entry       ? "loader"
                       : entry->stage ? entry->stage->name
                                      : kinds[entry->kind];
    json_t *described = json_pack("{sI sI ss}", "address", (json_int_t)r->range.start, "size",
                                  (json_int_t)(r->range.end - r->range.start), "kind", kind);
    const char *name = entry ? entry->name : block ? block->part : r->slot;
    if (name) json_object_set_new(described, "name", cp_json_string(ctx, name));
    if (entry && block->part)
        json_object_set_new(described, "part", cp_json_string(ctx, block->part));
    if (block && block->overlaps) json_object_set_new(described, "overlaps", json_true());
    return described;
}

/* Describes a map, with what it leaves free of `areas`. */
static json_t *describe_map(cp_ctx *ctx, rows map, const rows *areas)
{
    const rows covered = merged(ctx, &map);
    rows all = {0};
    CP_EACH (r, map) add_row(ctx, &all, r->range, r->block, r->slot);
    size_t next = 0;
    CP_EACH (area, *areas) {
        for (uint32_t at = area->range.start; at < area->range.end;) {
            const bool within =
                next < covered.count && covered.at[next].range.start < area->range.end;
            const cp_range taken =
                within ? covered.at[next++].range : (cp_range){area->range.end, area->range.end};
            if (at < taken.start) add_row(ctx, &all, (cp_range){at, taken.start}, NULL, NULL);
            at = CP_MAX(at, taken.end);
        }
    }
    sort(&all);
    json_t *described = json_array();
    CP_EACH (r, all) json_array_append_new(described, describe(ctx, r));
    return described;
}

static json_t *describe_elsewhere(cp_ctx *ctx, const cp_block *block)
{
    json_t *described = describe(ctx, &(row){cp_block_range(block), block});
    const char *where = block->where == CP_IN_COLOR_RAM ? "colour RAM"
                        : block->where == CP_IN_ROM ? cp_format(ctx, "ROM bank %u", block->rom_bank)
                        : block->where == CP_NOWHERE ? "no address"
                                                     : "no room";
    json_object_set_new(described, "where", json_string(where));
    return described;
}

typedef struct {
    CP_VEC(const cp_group *) groups;
    rows blocks;
} slot;

static json_t *describe_slot(cp_ctx *ctx, slot *s, const char *name, const rows *of_group,
                             rows *memory)
{
    const rows areas = merged(ctx, &s->blocks);
    CP_EACH (area, areas) add_row(ctx, memory, area->range, NULL, name);
    json_t *groups = json_array();
    CP_EACH (group, s->groups)
        json_array_append_new(groups,
                              json_pack("{ss so}", "name", (*group)->name, "memory",
                                        describe_map(ctx, of_group[(*group)->number], &areas)));
    return json_pack("{so so}", "name", cp_json_string(ctx, name), "groups", groups);
}

void cp_add_memory_maps(cp_ctx *ctx, const cp_project *project, json_t *report)
{
    rows memory = {0}, *of_group = CP_NEW(ctx, rows, project->groups.count);
    json_t *elsewhere = json_array(), *described_slots = json_array();
    CP_EACH (at, project->blocks) {
        const cp_block *block = *at;
        const cp_group *group = cp_block_group(block);
        if (!block->size) continue;
        if (!block->placed || block->where > CP_IN_ZERO_PAGE)
            json_array_append_new(elsewhere, describe_elsewhere(ctx, block));
        else
            add_row(ctx, group && group->slots.count ? &of_group[group->number] : &memory,
                    cp_block_range(block), block, NULL);
    }
    slot *slots = CP_NEW(ctx, slot, project->slot_names.count);
    CP_EACH (group, project->groups) {
        const rows *own = &of_group[(*group)->number];
        for (size_t i = 0; own->count && i < (*group)->slots.count; i++) {
            slot *s = &slots[(*group)->slots.at[i]];
            CP_PUSH(ctx, s->groups, *group);
            CP_EACH (r, *own) add_row(ctx, &s->blocks, r->range, r->block, NULL);
        }
    }
    for (size_t i = 0; i < project->slot_names.count; i++)
        if (slots[i].groups.count)
            json_array_append_new(
                described_slots,
                describe_slot(ctx, &slots[i], project->slot_names.at[i], of_group, &memory));
    const rows all_ram = {&(row){{2, 0x10000}}, 1};
    json_object_set_new(report, "memory", describe_map(ctx, memory, &all_ram));
    json_object_set_new(report, "slots", described_slots);
    json_object_set_new(report, "elsewhere", elsewhere);
}
