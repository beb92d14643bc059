/* code.h: the programs of a list's `code` entries. */
#ifndef CP_CODE_H
#define CP_CODE_H

#include "packer/project/project.h"

/* Reads the entry's source, finds its start, and checks it against its region. */
bool cp_read_code(cp_ctx *ctx, cp_entry *entry);
/* Gives a code entry its asset. */
void cp_set_code(cp_ctx *ctx, cp_entry *entry, uint32_t address, cp_span bytes);

#endif
