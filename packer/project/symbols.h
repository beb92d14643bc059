/* symbols.h: the names that game code gets for a placed project. */
#ifndef CP_SYMBOLS_H
#define CP_SYMBOLS_H

#include "packer/project/project.h"

/* Refuses two entries or groups of one name, in either case. */
bool cp_check_names(cp_ctx *ctx, const cp_project *project);
/* An entry's symbols, as if it were called `name`. */
cp_symbols cp_entry_symbols(cp_ctx *ctx, const cp_entry *entry, const char *name);
/* Sets the project's symbols, the loader's last, and refuses two that have one name. Then writes
 * the assets' fix-ups. */
bool cp_resolve_symbols(cp_ctx *ctx, cp_project *project, cp_symbols loader);

#endif
