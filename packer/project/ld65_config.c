#include "packer/project/ld65_config.h"

#include <ctype.h>
#include <string.h>

#include "formats/base/path.h"
#include "packer/project/space.h"

enum { MAX_STACK_SIZE = 0x400, KERNAL_ZERO_PAGE = 0x90 };

static const char main_segments[] =
    "    ZEROPAGE:    load = ZP, type = zp, define = yes, optional = yes;\n"
    "    LOADADDR:    load = UNUSED, type = ro, optional = yes;\n"
    "    EXEHDR:      load = MAIN, type = ro, optional = yes;\n"
    "    STARTUP:     load = MAIN, type = ro, optional = yes;\n"
    "    LOWCODE:     load = MAIN, type = ro, optional = yes;\n"
    "    CODE:        load = MAIN, type = rw, optional = yes;\n"
    "    RODATA:      load = MAIN, type = ro, optional = yes;\n"
    "    DATA:        load = MAIN, type = rw, optional = yes;\n"
    "    ONCE:        load = MAIN, type = ro, define = yes, optional = yes;\n"
    "    ALIGNED:     load = MAIN, type = rw, align = $100, optional = yes;\n"
    "    INIT:        load = MAIN, type = rw, optional = yes;\n"
    "    ALIGNED_BSS: load = MAIN, type = bss, align = $100, optional = yes;\n"
    "    BSS:         load = MAIN, type = bss, define = yes, optional = yes;\n";

static const char features[] =
    "FEATURES {\n"
    "    CONDES: type = constructor, label = __CONSTRUCTOR_TABLE__, count = __CONSTRUCTOR_COUNT__,"
    " segment = ONCE;\n"
    "    CONDES: type = destructor, label = __DESTRUCTOR_TABLE__, count = __DESTRUCTOR_COUNT__,"
    " segment = RODATA;\n"
    "    CONDES: type = interruptor, label = __INTERRUPTOR_TABLE__, count = __INTERRUPTOR_COUNT__,"
    " segment = RODATA, import = __CALLIRQ__;\n"
    "}\n";

/* The code's zp=, else the first reserve in the zero page, else the most that is free. */
static cp_range zero_page_for(cp_ctx *ctx, const cp_project *project, const cp_entry *boot)
{
    if (cp_get(&boot->settings, "zp")) return cp_block_range(boot->blocks.at[1]);
    CP_EACH (entry, project->entries)
        if ((*entry)->kind == CP_ENTRY_RESERVE && !(*entry)->group && (*entry)->range.end &&
            (*entry)->range.start >= 2 && (*entry)->range.end <= 0x100)
            return (*entry)->range;
    const cp_space space = cp_space_new(ctx, project);
    cp_range best = {2, 2};
    for (cp_range gap = best; gap.end < KERNAL_ZERO_PAGE;) {
        gap = cp_space_gap(&space, &(cp_block){0}, gap.end);
        const uint32_t end = CP_MIN(gap.end, KERNAL_ZERO_PAGE);
        if (gap.start + (best.end - best.start) < end) best = (cp_range){gap.start, end};
        if (gap.start == gap.end) break;
    }
    return best;
}

static const char *capitals(cp_ctx *ctx, const char *name)
{
    char *text = cp_format(ctx, "%s", name);
    for (char *at = text; *at; at++) *at = (char)toupper((uint8_t)*at);
    return text;
}

static const char *quoted(cp_ctx *ctx, const char *path)
{
    cp_buf text = {0};
    for (; *path; path++) cp_fill(ctx, &text, (uint8_t)*path, *path == '%' ? 2 : 1);
    return cp_format(ctx, "\"%s\"", cp_buf_text(ctx, &text));
}

/* Two filled areas of one byte write the load address, so that no source has to. */
static void print_area(cp_ctx *ctx, cp_buf *out, const cp_entry *code, const char *name,
                       const char *file, const char *size_suffix)
{
    const cp_block *region = code->blocks.at[0];
    const uint32_t start = (uint32_t)cp_get_number(&code->settings, "at", region->address);
    for (uint32_t i = 0; i < 2 && cp_path_is(code->source, ".prg"); i++)
        cp_print(ctx, out,
                 "    %s_LOAD%u: file = %s, start = 0, size = 1, fill = yes, fillval = $%02x;\n",
                 name, i, file, start >> 8 * i & 0xff);
    cp_print(ctx, out, "    %s: file = %s, start = $%04x, size = $%04x%s, define = yes;\n", name,
             file, start, region->address + region->size - start, size_suffix);
}

static bool check_code(cp_ctx *ctx, const cp_entry *code, bool is_overlay)
{
    if (!cp_get(&code->settings, "region"))
        return cp_error(ctx, code->place, "'%s' needs region= for an ld65 configuration",
                        code->name);
    if (is_overlay && strpbrk(code->source, "\"\n"))
        return cp_error(ctx, code->place, "ld65 cannot spell the path %s", code->source);
    const char *name = capitals(ctx, code->name);
    if (!is_overlay || !strstr(main_segments, cp_format(ctx, " %s:", name))) return true;
    return cp_error(ctx, code->place, "the main program has a segment %s; rename this overlay",
                    name);
}

bool cp_print_ld65_config(cp_ctx *ctx, cp_buf *out, const cp_project *project)
{
    const cp_entry *boot = cp_boot_entry(project);
    if (!boot) return cp_error(ctx, cp_in(project->path), "the list has no code for ld65 to link");
    cp_buf areas = {0}, segments = {0};
    CP_EACH (at, project->entries) {
        const cp_entry *code = *at;
        if (code->kind != CP_ENTRY_CODE) continue;
        if (!check_code(ctx, code, code != boot)) return false;
        if (code == boot) {
            print_area(ctx, &areas, code, "MAIN", "%O", " - __STACKSIZE__");
            continue;
        }
        const char *name = capitals(ctx, code->name), *area = cp_format(ctx, "%s_AREA", name);
        print_area(ctx, &areas, code, area, quoted(ctx, code->source), "");
        cp_print(ctx, &segments,
                 "    %s: load = %s, type = rw, define = yes, optional = yes;\n"
                 "    %s_BSS: load = %s, type = bss, define = yes, optional = yes;\n",
                 name, area, name, area);
    }
    const cp_range zero_page = zero_page_for(ctx, project, boot);
    cp_print(ctx, out,
             "# Written by c64pack.\nSYMBOLS {\n"
             "    __LOADADDR__: type = weak, value = 1;\n"
             "    __STACKSIZE__: type = weak, value = $%04x;\n",
             CP_MIN(boot->blocks.at[0]->size / 32, MAX_STACK_SIZE));
    CP_EACH (symbol, project->symbols)
        cp_print(ctx, out, "    %s: type = weak, value = %d;\n", symbol->name, symbol->value);
    cp_print(ctx, out,
             "}\nMEMORY {\n    ZP: file = \"\", start = $%02x, size = $%02x, define = yes;\n"
             "    UNUSED: file = \"\", start = 0, size = 2;\n%s}\nSEGMENTS {\n%s%s}\n%s",
             zero_page.start, zero_page.end - zero_page.start, cp_buf_text(ctx, &areas),
             main_segments, cp_buf_text(ctx, &segments), features);
    return true;
}
