/* constants.h: the constants of runtime/include, for assemblers that cannot read those files. */
#ifndef CP_CONSTANTS_H
#define CP_CONSTANTS_H

#include "packer/cpu/link.h"

/* Appends the constants of each .inc file that declares one of the symbols, and of the files that
 * it includes. One that differs from a symbol only in case, which 64tass ignores, ends in _BIT. */
bool cp_add_runtime_constants(cp_ctx *ctx, cp_symbols *symbols);

#endif
