#include "packer/project/families.h"

#include <stdlib.h>

/* NULL for a block that is like no other. */
static const char *key_of(cp_ctx *ctx, const cp_likeness *likeness, const cp_block *block)
{
    size_t number = 0;
    if (!likeness || !likeness->keys.at || !block->entry ||
        !cp_table_find(&likeness->key_of_entry, cp_text_span(block->entry->name), &number))
        return NULL;
    return cp_format(ctx, "%s %d %s", likeness->keys.at[number], block->where,
                     block->plane ? block->plane->name : "");
}

cp_likeness cp_find_likeness(cp_ctx *ctx, const cp_project *project)
{
    cp_likeness likeness = {0};
    cp_table counter_of_kind = {0};
    CP_VEC(size_t) counters = {0};
    CP_EACH (at, project->entries) {
        const cp_entry *entry = *at;
        if (!entry->group || !entry->group->slots.count) continue;
        const char *stage = entry->stage ? entry->stage->name : cp_format(ctx, "%d", entry->kind);
        const char *kind = cp_format(ctx, "%zu %s", entry->group->number, stage);
        const size_t counter =
            cp_table_add(ctx, &counter_of_kind, cp_text_span(kind), counters.count);
        if (counter >= counters.count) CP_PUSH(ctx, counters, 0);
        cp_table_add(ctx, &likeness.key_of_entry, cp_text_span(entry->name), likeness.keys.count);
        CP_PUSH(
            ctx, likeness.keys,
            cp_format(ctx, "%u %s %zu", entry->group->slots.at[0], stage, counters.at[counter]++));
    }
    CP_EACH (block, project->blocks) {
        const char *key =
            (*block)->pinned && (*block)->plane ? key_of(ctx, &likeness, *block) : NULL;
        if (key) cp_table_add(ctx, &likeness.pinned, cp_text_span(key), (*block)->address);
    }
    return likeness;
}

static int hardest_first(const void *left, const void *right)
{
    const cp_family *a = left, *b = right;
    if (a->has_model != b->has_model) return a->has_model ? -1 : 1;
    if (a->alignment != b->alignment) return a->alignment > b->alignment ? -1 : 1;
    if (a->size != b->size) return a->size > b->size ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

cp_families cp_sort_into_families(cp_ctx *ctx, const cp_likeness *likeness, cp_blocks blocks)
{
    cp_families families = {0};
    cp_table numbers = {0};
    CP_EACH (block, blocks) {
        const char *key = key_of(ctx, likeness, *block);
        size_t number = families.count, model = 0;
        if (key) number = cp_table_add(ctx, &numbers, cp_text_span(key), number);
        if (number >= families.count) {
            const bool has_model =
                key && cp_table_find(&likeness->pinned, cp_text_span(key), &model);
            CP_PUSH(ctx, families,
                    (cp_family){.has_model = has_model, .model = (uint32_t)model, .order = number});
        }
        cp_family *family = &families.at[number];
        CP_PUSH(ctx, family->blocks, *block);
        family->size = CP_MAX(family->size, (*block)->size);
        family->alignment = CP_MAX(family->alignment, (*block)->alignment);
    }
    if (families.count) qsort(families.at, families.count, sizeof *families.at, hardest_first);
    return families;
}
