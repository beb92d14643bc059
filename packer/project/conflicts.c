#include "packer/project/conflicts.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_REPORTED = 20 };

/* Colour RAM lies beside the RAM of the same addresses. */
static uint32_t position(const cp_block *block)
{
    return block->address + (block->where == CP_IN_COLOR_RAM ? 0x10000 : 0);
}

static uint32_t end_of(const cp_block *block)
{
    return position(block) + block->size;
}

typedef struct {
    cp_block *block;
    size_t order;
} sorted_block;

static int by_position(const void *left, const void *right)
{
    const sorted_block *a = left, *b = right;
    if (position(a->block) != position(b->block))
        return position(a->block) < position(b->block) ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static bool same_slots(const cp_group *a, const cp_group *b)
{
    const size_t count = a ? a->slots.count : 0;
    return count == (b ? b->slots.count : 0) &&
           (!count || memcmp(a->slots.at, b->slots.at, count * sizeof *a->slots.at) == 0);
}

static void report(cp_ctx *ctx, const cp_project *project, const cp_block *a, const cp_block *b)
{
    if (cp_block_place(project, a).line > cp_block_place(project, b).line) {
        report(ctx, project, b, a);
        return;
    }
    const cp_range shared = {CP_MAX(a->address, b->address),
                             CP_MIN(a->address + a->size, b->address + b->size)};
    const uint32_t size = shared.end - shared.start;
    cp_error(ctx, cp_block_place(project, b), "%s overlaps %s at %s (%u byte%s)",
             cp_block_name(ctx, b), cp_block_name(ctx, a), cp_range_text(ctx, shared), size,
             size == 1 ? "" : "s");
    const cp_place place = cp_block_place(project, a);
    cp_note(ctx, "%s takes %s, and %s, from %s:%u, takes %s", cp_block_name(ctx, b),
            cp_range_text(ctx, cp_block_range(b)), cp_block_name(ctx, a), place.file, place.line,
            cp_range_text(ctx, cp_block_range(a)));
    cp_help(ctx, "move one of them, or put them in groups of one slot if they replace each other");
}

/* Sweeps upwards. Of the blocks passed, only the one that reaches furthest in each group, and in
 * each set of slots, can be the one that a later block runs into. */
typedef struct {
    cp_block **of_group;
    cp_blocks of_slots;
} sweep;

static cp_block *advance(cp_ctx *ctx, sweep *s, cp_block *block)
{
    const cp_group *group = cp_block_group(block);
    cp_block *hit = NULL;
    if (group) {
        cp_block **own = &s->of_group[group->number];
        if (*own && end_of(*own) > position(block)) hit = *own;
        if (!*own || end_of(*own) < end_of(block)) *own = block;
    }
    size_t kept = 0;
    bool represented = false;
    CP_EACH (at, s->of_slots) {
        cp_block *other = *at;
        if (end_of(other) <= position(block)) continue;
        if (!hit && !cp_replace_each_other(group, cp_block_group(other))) hit = other;
        const bool alike = same_slots(group, cp_block_group(other));
        represented |= alike;
        s->of_slots.at[kept++] = alike && end_of(other) < end_of(block) ? block : other;
    }
    s->of_slots.count = kept;
    if (!represented) CP_PUSH(ctx, s->of_slots, block);
    return hit;
}

bool cp_check_overlaps(cp_ctx *ctx, const cp_project *project)
{
    CP_VEC(sorted_block) sorted = {0};
    CP_EACH (block, project->blocks)
        if ((*block)->placed && (*block)->size && (*block)->where <= CP_IN_COLOR_RAM)
            CP_PUSH(ctx, sorted, (sorted_block){*block, sorted.count});
    if (sorted.count) qsort(sorted.at, sorted.count, sizeof *sorted.at, by_position);

    sweep s = {CP_NEW(ctx, cp_block *, project->groups.count)};
    size_t count = 0;
    CP_EACH (next, sorted) {
        cp_block *hit = advance(ctx, &s, next->block);
        if (!hit) continue;
        hit->overlaps = next->block->overlaps = true;
        if (++count <= MAX_REPORTED) report(ctx, project, hit, next->block);
    }
    if (count > MAX_REPORTED) cp_note(ctx, "%zu more blocks overlap", count - MAX_REPORTED);
    return !count;
}

typedef struct {
    const cp_entry *entry;
    const cp_demand *demand;
} demander;

typedef CP_VEC(demander) demanders;

static bool check_demand(cp_ctx *ctx, const demanders *earlier, demander new)
{
    CP_EACH (old, *earlier) {
        if (!cp_equal(old->demand->what, new.demand->what) ||
            old->demand->value == new.demand->value ||
            cp_replace_each_other(old->entry->group, new.entry->group))
            continue;
        cp_error(ctx, new.entry->place,
                 "'%s' and '%s' can be in memory together, but need %d and %d for %s",
                 old->entry->name, new.entry->name, old->demand->value, new.demand->value,
                 new.demand->what);
        return new.demand->help &&cp_help(ctx, "%s", new.demand->help);
    }
    return true;
}

bool cp_check_demands(cp_ctx *ctx, const cp_project *project)
{
    /* An entry is compared with its group's, and with one of each kind from anywhere else. */
    demanders kinds = {0}, *of_group = CP_NEW(ctx, demanders, project->groups.count);
    CP_EACH (entry, project->entries) {
        const cp_group *group = (*entry)->group;
        for (size_t i = 0; (*entry)->asset && i < (*entry)->asset->demands.count; i++) {
            const demander new = {*entry, &(*entry)->asset->demands.at[i]};
            if (!check_demand(ctx, &kinds, new)) return false;
            if (group && !check_demand(ctx, &of_group[group->number], new)) return false;
            if (group) CP_PUSH(ctx, of_group[group->number], new);
            bool known = false;
            CP_EACH (old, kinds)
                known |=
                    cp_equal(old->demand->what, new.demand->what) &&
                    old->demand->value == new.demand->value &&same_slots(old->entry->group, group);
            if (!known) CP_PUSH(ctx, kinds, new);
        }
    }
    return true;
}
