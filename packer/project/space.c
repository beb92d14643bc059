#include "packer/project/space.h"

#include <string.h>

#include "packer/project/blocks.h"

static const cp_slots no_slots;

static const cp_slots *slots_of(const cp_block *block)
{
    const cp_group *group = cp_block_group(block);
    return group ? &group->slots : &no_slots;
}

static bool is_subset(const cp_slots *part, const cp_slots *whole)
{
    CP_EACH (slot, *part)
        if (!cp_slots_meet(&(cp_slots){slot, 1}, whole)) return false;
    return true;
}

/* The slots that both have. Where neither set holds the other, this errs on the safe side. */
static const cp_slots *common_slots(const cp_slots *a, const cp_slots *b)
{
    return is_subset(a, b) ? a : is_subset(b, a) ? b : &no_slots;
}

/* The index of the first run that ends after `address`. */
static size_t first_after(const cp_runs *runs, uint32_t address)
{
    size_t low = 0, high = runs->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (runs->at[middle].range.end > address)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void append(cp_ctx *ctx, cp_runs *runs, uint32_t start, uint32_t end, const cp_slots *slots)
{
    if (start >= end) return;
    cp_run *last = runs->count ? &runs->at[runs->count - 1] : NULL;
    if (last && last->range.end == start && is_subset(last->slots, slots) &&
        is_subset(slots, last->slots))
        last->range.end = end;
    else
        CP_PUSH(ctx, *runs, (cp_run){{start, end}, slots});
}

static void add_run(cp_ctx *ctx, cp_runs *runs, cp_range range, const cp_slots *slots)
{
    const size_t first = first_after(runs, range.start ? range.start - 1 : 0);
    size_t last = first;
    cp_runs pieces = {0};
    uint32_t at = range.start;
    for (; last < runs->count && runs->at[last].range.start <= range.end; last++) {
        const cp_run old = runs->at[last];
        const uint32_t shared_end = CP_MIN(old.range.end, range.end);
        append(ctx, &pieces, old.range.start, CP_MIN(old.range.end, range.start), old.slots);
        append(ctx, &pieces, at, old.range.start, slots);
        append(ctx, &pieces, CP_MAX(old.range.start, at), shared_end,
               common_slots(old.slots, slots));
        append(ctx, &pieces, shared_end, old.range.end, old.slots);
        at = CP_MAX(at, shared_end);
    }
    append(ctx, &pieces, at, range.end, slots);
    if (!pieces.count) return;

    const size_t count = runs->count - (last - first) + pieces.count;
    runs->at = cp_reserve(ctx, runs->at, &runs->capacity, count, sizeof(cp_run));
    memmove(runs->at + first + pieces.count, runs->at + last,
            (runs->count - last) * sizeof(cp_run));
    memcpy(runs->at + first, pieces.at, pieces.count * sizeof(cp_run));
    runs->count = count;
    cp_free(pieces.at);
}

static cp_span key_of(const cp_group *group)
{
    return (cp_span){(const uint8_t *)&group->number, sizeof group->number};
}

static const cp_runs *taken_by(const cp_space *space, const cp_group *group)
{
    static const cp_runs nothing;
    size_t number = 0;
    const bool known = group && cp_table_find(&space->group_numbers, key_of(group), &number);
    return known ? &space->of_group.at[number] : &nothing;
}

static cp_runs *runs_for(cp_space *space, const cp_group *group)
{
    const size_t next = space->of_group.count;
    const size_t number = cp_table_add(space->ctx, &space->group_numbers, key_of(group), next);
    if (number == next) CP_PUSH(space->ctx, space->of_group, (cp_runs){0});
    return &space->of_group.at[number];
}

static cp_runs copy_runs(cp_ctx *ctx, const cp_runs *runs)
{
    const cp_span bytes = {(const uint8_t *)runs->at, runs->count * sizeof(cp_run)};
    return (cp_runs){cp_copy(ctx, bytes), runs->count, runs->count};
}

cp_space cp_space_copy(cp_ctx *ctx, const cp_space *space, cp_blocks blocks)
{
    cp_space copy = {ctx, copy_runs(ctx, &space->all)};
    CP_EACH (block, blocks) {
        const cp_group *group = cp_block_group(*block);
        if (group) *runs_for(&copy, group) = copy_runs(ctx, taken_by(space, group));
    }
    return copy;
}

cp_space cp_space_new(cp_ctx *ctx, const cp_project *project)
{
    cp_space space = {.ctx = ctx};
    CP_EACH (block, project->blocks)
        if ((*block)->placed && (*block)->where <= CP_IN_ZERO_PAGE) cp_space_take(&space, *block);
    return space;
}

void cp_space_take(cp_space *space, const cp_block *block)
{
    if (!block->size) return;
    const cp_group *group = cp_block_group(block);
    add_run(space->ctx, &space->all, cp_block_range(block), slots_of(block));
    if (group) add_run(space->ctx, runs_for(space, group), cp_block_range(block), &no_slots);
}

/* Moves the gap's start past the run that it lies in, or its end back to the next run. */
static void keep_clear(const cp_runs *runs, const cp_slots *slots, cp_range *gap)
{
    for (size_t i = first_after(runs, gap->start); i < runs->count; i++) {
        const cp_run *run = &runs->at[i];
        if (cp_slots_meet(run->slots, slots)) continue;
        if (run->range.start > gap->start) {
            gap->end = CP_MIN(gap->end, run->range.start);
            return;
        }
        gap->start = run->range.end;
    }
}

cp_range cp_space_gap(const cp_space *space, const cp_block *block, uint32_t from)
{
    const cp_group *group = cp_block_group(block);
    for (;;) {
        cp_range gap = {from, 0x10000};
        keep_clear(&space->all, slots_of(block), &gap);
        keep_clear(taken_by(space, group), &no_slots, &gap);
        const cp_range shadow = cp_is_shown(block->role) ? cp_rom_shadow(gap) : (cp_range){0};
        if (shadow.end && shadow.start <= gap.start) gap.start = shadow.end;
        if (shadow.start > gap.start) gap.end = shadow.start;
        if (gap.start == from) return (cp_range){from, CP_MAX(from, gap.end)};
        from = gap.start;
    }
}
