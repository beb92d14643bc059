/* loader.h: link the loader for a medium, and the stub that starts the game with it. */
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

/* If no loader stays resident, gives content->loader the needs of the boot alone, and a place for
 * the largest of `parts` (NULL-ended) that the boot does not load into and that is outside `avoid`.
 * The parts may use the guard loader-guard-boot. */
bool cp_loader_settle(cp_ctx *ctx, cp_content *content, const cp_loader_parts *const *parts,
                      cp_ranges avoid);

typedef struct {
    uint32_t address; /* where it must be, and its entry */
    cp_span bytes;
} cp_start_stub;

/* Links loader-start, in the stack's far end unless the boot loads there. It loads `boot_id` and
 * starts the game, and returns if the game does. If the load fails, it jumps to `failed`; 0 means
 * that it cannot. */
bool cp_loader_start_stub(cp_ctx *ctx, const cp_content *content, const cp_loader_image *loader,
                          uint16_t boot_id, uint16_t failed, cp_start_stub *out);

/* $01 and the processor's flags with which the game starts. */
uint8_t cp_start_port(const cp_content *content);
uint8_t cp_start_flags(const cp_content *content);

/* Adds a symbol. */
void cp_define(cp_ctx *ctx, cp_symbols *symbols, const char *name, uint32_t value);

#endif
