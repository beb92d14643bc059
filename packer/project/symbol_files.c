#include "packer/project/symbol_files.h"

#include <stdlib.h>
#include <string.h>

#include "formats/base/path.h"

const char *const cp_symbol_format_names[CP_SYMBOL_FORMATS + 1] = {"inc",  "kick", "c", "vice",
                                                                   "ld65", "json", NULL};

cp_symbol_format cp_symbol_format_for(const char *path)
{
    static const char *const extensions[CP_SYMBOL_FORMATS] = {".inc", ".kick", ".h",
                                                              ".vs",  ".cfg",  ".json"};
    for (cp_symbol_format format = 0; format < CP_SYMBOL_FORMATS; format++)
        if (cp_path_is(path, extensions[format])) return format;
    return cp_path_is(path, ".lbl") ? CP_SYMBOLS_VICE : CP_SYMBOLS_INC;
}

/* ACME takes $0002 for an absolute address, so small values get two digits. */
static const char *hex(cp_ctx *ctx, int32_t value, const char *prefix)
{
    return cp_format(ctx, "%s%s%0*x", value < 0 ? "-" : "", prefix, abs(value) < 0x100 ? 2 : 4,
                     (unsigned)abs(value));
}

static void print_json(cp_ctx *ctx, cp_buf *out, cp_symbols symbols)
{
    json_t *object = cp_json_keep(ctx, json_object());
    CP_EACH (symbol, symbols)
        json_object_set_new(object, symbol->name, json_integer(symbol->value));
    cp_json_print(ctx, out, object);
}

static void print_c(cp_ctx *ctx, cp_buf *out, cp_symbols symbols, size_t own_count)
{
    cp_print(ctx, out, "/* Written by c64pack. */\n");
    for (size_t i = 0; i < symbols.count; i++) {
        if (i == own_count) cp_print(ctx, out, "#ifndef CP_LOADER_H\n");
        const char *value = hex(ctx, symbols.at[i].value, "0x");
        cp_print(ctx, out, *value == '-' ? "#define %s (%s)\n" : "#define %s %s\n",
                 symbols.at[i].name, value);
    }
    if (own_count < symbols.count) cp_print(ctx, out, "#endif\n");
}

void cp_print_symbols(cp_ctx *ctx, cp_buf *out, cp_symbol_format format, cp_symbols symbols,
                      size_t own_count)
{
    switch (format) {
    case CP_SYMBOLS_JSON: print_json(ctx, out, symbols); break;
    case CP_SYMBOLS_C: print_c(ctx, out, symbols, own_count); break;
    case CP_SYMBOLS_VICE:
        CP_EACH (symbol, symbols)
            if (symbol->value >= 0 && symbol->value <= 0xffff)
                cp_print(ctx, out, "al C:%04x .%s\n", (unsigned)symbol->value, symbol->name);
        break;
    case CP_SYMBOLS_KICK:
        cp_print(ctx, out, "// Written by c64pack.\n#importonce\n");
        CP_EACH (symbol, symbols)
            cp_print(ctx, out, ".label %s = %s\n", symbol->name, hex(ctx, symbol->value, "$"));
        break;
    default:
        cp_print(ctx, out, "; Written by c64pack.\n");
        CP_EACH (symbol, symbols)
            cp_print(ctx, out, "%s = %s\n", symbol->name, hex(ctx, symbol->value, "$"));
    }
}

void cp_warn_of_reserved_names(cp_ctx *ctx, const cp_project *project)
{
    static const char reserved[] =
        " a x y adc and asl bcc bcs beq bit bmi bne bpl brk bvc bvs clc cld cli clv cmp cpx cpy dec"
        " dex dey eor inc inx iny jmp jsr lda ldx ldy lsr nop ora pha php pla plp rol ror rti rts"
        " sbc sec sed sei sta stx sty tax tay tsx txa txs tya ";
    CP_EACH (entry, project->entries) {
        if (strlen((*entry)->name) > 3) continue;
        const char *word = cp_format(ctx, " %s ", cp_lower_case(ctx, (*entry)->name));
        if (strstr(reserved, word) && cp_symbol_value(&project->symbols, (*entry)->name) >= 0)
            cp_warning(ctx, (*entry)->place, "assemblers reserve the name '%s'; choose another",
                       (*entry)->name);
    }
}
