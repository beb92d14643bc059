#include "packer/media/prg/prg.h"

#include "formats/base/path.h"
#include "packer/media/old_saves.h"
#include "packer/media/prg/packed.h"
#include "packer/media/prg/preload.h"
#include "packer/media/prg/program.h"
#include "packer/media/prg/read.h"
#include "packer/media/prg/text.h"
#include "packer/media/save_file.h"

enum { BLOCK_SIZE = 254, BASIC_VARIABLES = 64, BASIC_END = 0xa000 };

typedef enum { AS_PROGRAM, AS_BINARY, AS_SOURCE, AS_LISTING, AS_BASIC } form;

static const char *const form_names[] = {"prg", "bin", "source", "listing", "basic", NULL};

const cp_option cp_prg_options[] = {
    {"split", CP_FLAG, .help = "write what loads later as files beside the program"},
    {"autostart", CP_FLAG, .help = "start on LOAD\"*\",8,1, without RUN"},
    {"sfx", CP_FLAG, .help = "pack it all as one self-extractor, if nothing loads later"},
    {"format", CP_CHOICE, "else by the output's extension: .prg .bin .s .lst .bas",
     .choices = form_names},
    CP_KEEP_SAVES_OPTION,
    {0},
};

static form form_of(const cp_content *content)
{
    static const struct {
        const char *extension;
        form form;
    } known[] = {{".bin", AS_BINARY},
                 {".s", AS_SOURCE},
                 {".asm", AS_SOURCE},
                 {".lst", AS_LISTING},
                 {".bas", AS_BASIC}};
    form implied = AS_PROGRAM;
    for (size_t i = 0; content->path && i < CP_COUNT(known); i++)
        if (cp_path_is(content->path, known[i].extension)) implied = known[i].form;
    return (form)cp_get_number(&content->settings, "format", implied);
}

static cp_span join_parts(cp_ctx *ctx, cp_parts parts)
{
    cp_buf out = {0};
    CP_EACH (part, parts) {
        cp_fill(ctx, &out, 0, (size_t)(part->address - parts.at[0].address) - out.size);
        cp_put_span(ctx, &out, part->bytes);
    }
    return cp_buf_span(out);
}

/* Whether BASIC can poke the parts without harm, and call them as they are. */
static bool suits_basic(const cp_basic *basic, cp_parts parts)
{
    const uint32_t end = cp_part_range(&basic->program).end + BASIC_VARIABLES;
    const cp_range unsuited[] = {{0, end}, {BASIC_END, 0xc000}, {0xd000, CP_MEMORY_SIZE}};
    CP_EACH (part, parts)
        for (size_t i = 0; i < CP_COUNT(unsuited); i++)
            if (cp_ranges_meet(cp_part_range(part), unsuited[i])) return false;
    return end <= BASIC_END;
}

static bool make_basic(cp_ctx *ctx, cp_content *content, cp_layout *layout, cp_basic *basic)
{
    const cp_item *code = &content->items.at[content->boot];
    if (cp_is_plain(ctx, content) && !code->port) {
        const cp_parts parts = cp_plain_parts(ctx, content);
        *basic = cp_basic_data(ctx, parts, code->start);
        if (suits_basic(basic, parts)) return true;
    }
    cp_prg program;
    if (!cp_make_program(ctx, content, CP_START_BY_SYS, layout, &program)) return false;
    *basic = cp_basic_data(ctx, (cp_parts){&program, 1}, program.address);
    const uint32_t end = cp_part_range(&basic->program).end + BASIC_VARIABLES;
    const uint32_t limit = CP_MIN((uint32_t)program.address, (uint32_t)BASIC_END);
    if (end <= limit) return true;
    layout->excess = end - limit;
    return cp_error(ctx, content->place, "the DATA lines take %u bytes more than BASIC has",
                    layout->excess);
}

static bool make_file(cp_ctx *ctx, cp_content *content, cp_layout *layout, cp_span *file)
{
    const form as = form_of(content);
    const bool autostarts = cp_get(&content->settings, "autostart");
    if (as == AS_BASIC) {
        cp_basic basic;
        if (autostarts) return cp_error(ctx, content->place, "a DATA program cannot start on LOAD");
        if (!make_basic(ctx, content, layout, &basic)) return false;
        const bool as_tokens = !content->path || cp_path_is(content->path, ".prg");
        *file = as_tokens ? cp_prg_write(ctx, basic.program) : basic.text;
        return true;
    }

    cp_prg program = {0};
    cp_parts parts = {&program, 1};
    uint32_t start = autostarts ? 0x0203 : CP_BASIC_START + CP_SYS_LINE_SIZE;
    if (as != AS_PROGRAM && !autostarts && cp_is_plain(ctx, content)) {
        parts = cp_plain_parts(ctx, content);
        start = content->items.at[content->boot].start;
    } else if (!cp_make_program(ctx, content, autostarts ? CP_START_BY_LOAD : CP_START_BY_RUN,
                                layout, &program)) {
        return false;
    }
    *file = as == AS_PROGRAM  ? cp_prg_write(ctx, program)
            : as == AS_BINARY ? join_parts(ctx, parts)
            : as == AS_SOURCE ? cp_source_text(ctx, parts, start)
                              : cp_listing_text(ctx, parts, start);
    return true;
}

static bool lay_out(cp_ctx *ctx, const cp_medium *medium, cp_content *content, cp_layout *out)
{
    (void)medium;
    *out = (cp_layout){.unit = "block", .unit_size = BLOCK_SIZE};
    CP_PUSH(ctx, out->files, (cp_file){content->path});
    cp_span file;
    if (!cp_check_no_saves(ctx, content->path) || !make_file(ctx, content, out, &file))
        return false;
    out->files.at[0].content = file;
    out->size = (uint32_t)file.size;
    for (uint32_t at = 0; at < out->size; at += BLOCK_SIZE)
        CP_PUSH(ctx, out->used, CP_MIN(out->size - at, (uint32_t)BLOCK_SIZE));
    return cp_add_save_disk(ctx, content, out);
}

/* A split program has the disk's KERNAL loader, which that medium lists. */
static const cp_loader_parts *const loaders[] = {&cp_prg_loader, NULL};

const cp_medium cp_program = {
    "prg", "prg", cp_prg_load_cycles, lay_out, cp_prg_is_packed, cp_prg_read_packed, loaders,
};
