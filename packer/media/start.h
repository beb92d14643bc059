/* start.h: the stub that starts the game, once the boot code has installed a loader. */
#ifndef CP_START_H
#define CP_START_H

#include "packer/media/loader.h"

typedef struct {
    uint32_t address; /* where it must be, and an entry that returns if the game does */
    cp_span bytes;
    uint32_t resetting_entry; /* one that resets the machine then */
    cp_range stack;           /* what the boot may use of it */
    uint8_t stack_pointer;    /* to set first, since the usual stack is preloaded; else 0 */
} cp_start_stub;

/* Links the stub, in the stack's far end unless the boot loads there. It loads `boot_id` and
 * starts the game. If the load fails, it jumps to `failed`; 0 means that it cannot. Without a
 * loader it only starts the game. */
bool cp_loader_start_stub(cp_ctx *ctx, const cp_content *content, const cp_loader_image *loader,
                          uint16_t boot_id, uint16_t failed, cp_start_stub *out);

#endif
