/* loader.h: link the loader for a medium. */
#ifndef CP_LOADER_H
#define CP_LOADER_H

#include "packer/media/media.h"

typedef struct {
    uint32_t address; /* of `bytes`: after the buffer, or at it if it holds a segment */
    cp_span bytes;
    uint32_t end; /* with its variables */
    cp_linked linked;
} cp_loader_image;

/* Links the core, the decoders and `parts` into `loader->memory`. Only the symbols and areas of
 * `opts` count, and its place and `measure`. The entry points and cp_vectors come out the same
 * whatever the parts. */
bool cp_loader_link(cp_ctx *ctx, const cp_loader *loader, const cp_loader_parts *parts,
                    cp_link_opts opts, cp_loader_image *out);

/* Finds a resident loader's idle parts. If none stays resident, gives content->loader the needs of
 * the boot alone, and a place for the largest of `parts` (NULL-ended) that the boot does not load
 * into. The parts may use the guard loader-guard-boot. */
bool cp_loader_settle(cp_ctx *ctx, cp_content *content, const cp_loader_parts *const *parts);

/* Adds a symbol. */
void cp_define(cp_ctx *ctx, cp_symbols *symbols, const char *name, uint32_t value);
/* The value of an export, or 0 if there is none. */
uint32_t cp_exported(const cp_linked *linked, const char *name);

#endif
