/* blob.h: runtime modules, linked for assemblers other than ca65. */
#ifndef CP_BLOB_H
#define CP_BLOB_H

#include "formats/base/json.h"
#include "packer/cpu/link.h"

typedef struct {
    cp_strings modules;
    uint32_t address, zero_page;
    cp_symbols known;       /* a list's symbols */
    cp_strings definitions; /* NAME=VALUE, the value a number or a known symbol */
} cp_blob_opts;

/* The symbols are the modules' own, with cp_runtime_end and cp_runtime_zp_end for the first
 * addresses that they leave free. */
bool cp_link_blob(cp_ctx *ctx, const cp_blob_opts *opts, cp_span *bytes, cp_symbols *symbols);
/* An array of the modules for games, each with its name, summary, cycles, bytes and zero_page.
 * The sizes include what a module pulls in. */
json_t *cp_list_modules(cp_ctx *ctx);

#endif
