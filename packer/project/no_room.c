#include "packer/project/no_room.h"

#include "packer/project/blocks.h"

enum { MAX_OBSTACLES = 6 };

static cp_range largest_gap(const cp_space *space, const cp_no_room *failure)
{
    cp_range best = {0};
    for (size_t i = 0; i < CP_MAX_ZONES; i++) {
        const cp_range zone = failure->zones[i];
        for (uint32_t from = zone.start; from < zone.end;) {
            const cp_range gap = cp_space_gap(space, failure->block, from);
            const cp_range usable = {cp_align_up(gap.start, failure->block->alignment),
                                     CP_MIN(gap.end, zone.end)};
            if (usable.start < usable.end && usable.end - usable.start > best.end - best.start)
                best = usable;
            from = CP_MAX(gap.end, from + 1);
        }
    }
    return best;
}

static cp_range reach_of(const cp_no_room *failure)
{
    cp_range reach = {0x10000, 0};
    for (size_t i = 0; i < CP_MAX_ZONES; i++) {
        const cp_range zone = failure->zones[i];
        if (zone.start < zone.end)
            reach = (cp_range){CP_MIN(reach.start, zone.start), CP_MAX(reach.end, zone.end)};
    }
    return reach;
}

/* Names the largest blocks in `range` that the block cannot share addresses with. */
static void name_obstacles(cp_ctx *ctx, const cp_project *project, const cp_block *block,
                           cp_range range)
{
    cp_blocks obstacles = {0};
    CP_EACH (other, project->blocks) {
        const cp_range taken = cp_block_range(*other);
        if ((*other)->placed && (*other)->where <= CP_IN_ZERO_PAGE && taken.start < range.end &&
            range.start < taken.end &&
            !cp_replace_each_other(cp_block_group(block), cp_block_group(*other)))
            CP_PUSH(ctx, obstacles, *other);
    }
    for (size_t n = 0; n < MAX_OBSTACLES && obstacles.count; n++) {
        cp_block **largest = obstacles.at;
        CP_EACH (other, obstacles)
            if ((*other)->size > (*largest)->size) largest = other;
        cp_note(ctx, "in the way: %s at %s", cp_block_name(ctx, *largest),
                cp_range_text(ctx, cp_block_range(*largest)));
        *largest = obstacles.at[--obstacles.count];
    }
    if (obstacles.count) cp_note(ctx, "and %zu smaller ones", obstacles.count);
}

bool cp_report_no_room(cp_ctx *ctx, const cp_project *project, const cp_space *space,
                       const cp_no_room *failure)
{
    const cp_block *block = failure->block;
    const cp_range gap = largest_gap(space, failure), reach = reach_of(failure);
    const uint32_t room = gap.end - gap.start;
    cp_error(ctx, cp_block_place(project, block),
             "%s does not fit: it needs %u bytes%s, and is %u short", cp_block_name(ctx, block),
             block->size,
             block->alignment > 1 ? cp_format(ctx, " at a multiple of $%x", block->alignment) : "",
             block->size - room);
    if (room)
        cp_note(ctx, "the most room for it within %s is %u bytes, at %s", cp_range_text(ctx, reach),
                room, cp_range_text(ctx, gap));
    name_obstacles(ctx, project, block, reach);
    if (!block->entry && block->where == CP_IN_RAM)
        return cp_help(ctx, "the loader needs room in $0800-$7fff or $c000-$cfff, or 'loader at='; "
                            "fewer codecs make it smaller");
    if (cp_is_shown(block->role))
        return cp_help(ctx,
                       "what is shown together shares a VIC-II bank; bank=N sets an entry apart");
    return cp_help(ctx, "make room, or put what replaces each other in groups of one slot");
}
