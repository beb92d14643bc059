/* symbol_files.h: a project's symbols for assemblers, compilers and debuggers. */
#ifndef CP_SYMBOL_FILES_H
#define CP_SYMBOL_FILES_H

#include "packer/project/project.h"

typedef enum {
    CP_SYMBOLS_INC,
    CP_SYMBOLS_KICK,
    CP_SYMBOLS_C,
    CP_SYMBOLS_VICE,
    CP_SYMBOLS_LD65,
    CP_SYMBOLS_JSON,
    CP_SYMBOL_FORMATS
} cp_symbol_format;

extern const char *const cp_symbol_format_names[CP_SYMBOL_FORMATS + 1];

/* The format that a file's extension stands for; .inc for any other. */
cp_symbol_format cp_symbol_format_for(const char *path);
/* Any format but ld65, which needs a whole project. In C, the symbols from number `own_count` on
 * make way for the functions of cp_loader.h. */
void cp_print_symbols(cp_ctx *ctx, cp_buf *out, cp_symbol_format format, cp_symbols symbols,
                      size_t own_count);
/* Warns of entries that an assembler would take for an instruction or register. */
void cp_warn_of_reserved_names(cp_ctx *ctx, const cp_project *project);

#endif
