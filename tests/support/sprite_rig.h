/* sprite_rig.h: a multiplexer and the raster dispatcher, running against a beam. */
#ifndef CP_SPRITE_RIG_H
#define CP_SPRITE_RIG_H

#include "tests/support/beam.h"

/* As in runtime/include/cp_sprites.inc. */
enum {
    SPRITES = 32,
    SPRITE_HIDDEN = 255,
    NTSC_TOP = 30, /* above it, a sprite of the frame before may still hold the slot */
    SPRITE_X_HIGH = 0x01,
    SPRITE_OVERLAY_MULTI = 0x04,
    SPRITE_BEHIND = 0x08,
    SPRITE_OVERLAY = 0x10,
    SPRITE_EXPAND_X = 0x20,
    SPRITE_EXPAND_Y = 0x40,
    SPRITE_MULTI = 0x80,
};

typedef enum { MUX_SMOOTH, MUX_SHUFFLED, MUX_COMPACT } mux_build;

typedef struct {
    mux_build build;
    uint8_t count, usual_mode, reserved, margin;
    bool ntsc;
} mux_setup;

typedef struct {
    uint8_t x, y, flags, pointer, color, overlay;
} table_sprite;

typedef struct {
    beam vic;
    mux_setup setup;
    uint32_t bytes; /* of the multiplexer, with its variables but without the dispatcher */
    /* CPU cycles since they were last cleared. The dispatcher counts where the multiplexer calls
     * it, but not for calling the table's handler. */
    uint32_t cycles;
    uint32_t longest_interrupt[9]; /* by the sprites loaded, of those that arm the next one */
} sprite_rig;

CP_NEVER_NULL sprite_rig *sprite_rig_new(cp_ctx *ctx, mux_setup setup);
void sprite_table_put(machine *c64, size_t index, table_sprite sprite);
table_sprite sprite_table_get(machine *c64, size_t index);
/* Runs a routine as the main program, with A and X given. */
void sprite_rig_call(sprite_rig *rig, const char *name, uint8_t a, uint8_t x);
/* Fills the table, updates, and waits for the end of the frame. They are shown in the next. */
void sprite_rig_frame(sprite_rig *rig, const table_sprite *sprites);

#endif
