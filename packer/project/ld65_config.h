/* ld65_config.h: a linker configuration for a project's code and its overlays. */
#ifndef CP_LD65_CONFIG_H
#define CP_LD65_CONFIG_H

#include "packer/project/project.h"

/* The first code goes to ld65's output, with cc65's usual segments. Each other one goes to its
 * source file, from the segments NAME and NAME_BSS, in capitals. All symbols can be imported. */
bool cp_print_ld65_config(cp_ctx *ctx, cp_buf *out, const cp_project *project);

#endif
