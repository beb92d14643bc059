#include "packer/media/prg/prg.h"

#include "packer/media/prg/packed.h"

enum { IO_START = 0xd000, BLOCK_SIZE = 254 };

const cp_option cp_prg_options[] = {
    {0},
};

static bool lay_out(cp_ctx *ctx, const cp_medium *medium, cp_content *content, cp_layout *out)
{
    (void)medium;
    *out = (cp_layout){.unit = "block", .unit_size = BLOCK_SIZE};
    cp_buf bytes = {0};
    cp_put_sys_line(ctx, &bytes);
    if (!cp_prg_pack(ctx, content, CP_BASIC_START + CP_SYS_LINE_SIZE, &bytes, &out->excess))
        return false;
    if (CP_BASIC_START + bytes.size > IO_START) {
        out->excess = CP_BASIC_START + (uint32_t)bytes.size - IO_START;
        cp_error(ctx, content->place, "the program is %u bytes longer than LOAD can take",
                 out->excess);
        return cp_help(ctx, "try codec=max, or use --split");
    }
    const cp_span file = cp_prg_write(ctx, (cp_prg){CP_BASIC_START, cp_buf_span(bytes)});
    CP_PUSH(ctx, out->files, (cp_file){content->path, file});
    out->size = (uint32_t)file.size;
    for (uint32_t at = 0; at < out->size; at += BLOCK_SIZE)
        CP_PUSH(ctx, out->used, CP_MIN(out->size - at, (uint32_t)BLOCK_SIZE));
    return true;
}

static const cp_loader_parts *const loaders[] = {&cp_prg_loader, NULL};

const cp_medium cp_program = {
    "prg", "prg", cp_prg_load_cycles, lay_out, cp_prg_is_packed, cp_prg_read_packed, loaders,
};
