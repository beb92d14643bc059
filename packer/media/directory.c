#include "packer/media/directory.h"

#include "packer/media/memory.h"

enum { END_SIZE = 3 };

cp_directory cp_directory_plan(cp_ctx *ctx, const cp_script *script, uint32_t start)
{
    cp_directory plan = {.offsets = CP_NEW(ctx, uint32_t, script->loads.count), .end = start};
    for (size_t i = 0; i < script->loads.count; i++) {
        const cp_script_load *load = &script->loads.at[i];
        if (plan.end % CP_PAGE > CP_PAGE - CP_POSITION_SIZE)
            plan.end = cp_align_up(plan.end, CP_PAGE);
        if (!i || load[-1].id + 1 != load->id || plan.end % CP_PAGE == 0)
            CP_PUSH(ctx, plan.blocks, (cp_directory_block){load->id, 0, plan.end});
        plan.blocks.at[plan.blocks.count - 1].count++;
        plan.offsets[i] = plan.end;
        plan.end += CP_POSITION_SIZE;
    }
    return plan;
}

uint32_t cp_directory_list_bound(const cp_script *script)
{
    size_t blocks = 2 + script->loads.count / (CP_PAGE / CP_POSITION_SIZE);
    for (size_t i = 1; i < script->loads.count; i++)
        blocks += script->loads.at[i - 1].id + 1 != script->loads.at[i].id;
    return (uint32_t)blocks * CP_DIRECTORY_BLOCK_SIZE + END_SIZE;
}

void cp_directory_put(cp_ctx *ctx, cp_buf *list, const cp_directory_block *block, cp_position at)
{
    if (!block) {
        cp_fill(ctx, list, 0, END_SIZE);
        return;
    }
    cp_put_le(ctx, list, block->first_id, 2);
    cp_put_byte(ctx, list, block->count);
    cp_put_le(ctx, list, at, CP_POSITION_SIZE);
}

bool cp_directory_take(cp_reader *list, cp_directory_block *block)
{
    block->first_id = (uint16_t)cp_take_le(list, 2);
    block->count = cp_take_byte(list);
    block->offset = cp_take_le(list, CP_POSITION_SIZE);
    return block->count && !list->overrun;
}
