/* starter.h: what a new game starts from: the project templates, and the library for cc65. */
#ifndef CP_STARTER_H
#define CP_STARTER_H

#include "formats/base/ctx.h"

/* The files under templates/, by their paths from there. Ends with {0}. */
extern const cp_file cp_templates[];

/* Queues templates/common and templates/LANGUAGE for `folder`. Refuses if those files, or the ones
 * that their Makefile builds, would replace any that are there. */
bool cp_emit_project(cp_ctx *ctx, const char *folder, const char *language);

typedef struct {
    const char *file;    /* c64pack.lib */
    const char *include; /* the folder of its .inc and .h files */
} cp_library;

/* Gives the absolute paths that belong to the running program, installed or in its build tree. */
bool cp_find_library(cp_ctx *ctx, cp_library *out);
/* Queues copies: FOLDER/c64pack.lib and FOLDER/include. */
bool cp_emit_library(cp_ctx *ctx, cp_library library, const char *folder);

#endif
