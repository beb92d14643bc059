/* cp_sprites.h: the sprite table, the multiplexer and the direct renderer, for cc65. See
 * docs/runtime/sprites.md. Define CP_MUX_COMPACT first to use the compact multiplexer. */
#ifndef CP_SPRITES_H
#define CP_SPRITES_H

#include <stdint.h>

#define CP_SPRITES 32
#define CP_SPRITE_HIDDEN 255

#define CP_SPRITE_X_HIGH 0x01
#define CP_SPRITE_OVERLAY_MULTI 0x04
#define CP_SPRITE_BEHIND 0x08
#define CP_SPRITE_OVERLAY 0x10
#define CP_SPRITE_EXPAND_X 0x20
#define CP_SPRITE_EXPAND_Y 0x40
#define CP_SPRITE_MULTI 0x80

#define CP_HIT_SPRITE 0x01
#define CP_HIT_BACKGROUND 0x02

extern uint8_t cp_sprite_x[CP_SPRITES], cp_sprite_y[CP_SPRITES], cp_sprite_flags[CP_SPRITES];
extern uint8_t cp_sprite_pointer[CP_SPRITES], cp_sprite_overlay[CP_SPRITES];
extern uint8_t cp_sprite_color[CP_SPRITES]; /* the overlay's is the high nibble */
extern uint8_t cp_sprite_count, cp_sprite_pointer_page, cp_sprite_top, cp_sprite_bottom;
extern uint8_t cp_sprite_dropped;
extern volatile uint8_t cp_sprite_pending;

/* Sets all nine bits of X, and Y. */
void __fastcall__ cp_sprite_move(uint8_t sprite, uint16_t x, uint8_t y);

#ifdef CP_MUX_COMPACT
#define cp_mux_init cp_mux_compact_init
#define cp_mux_install cp_mux_compact_install
#define cp_mux_update cp_mux_compact_update
#define cp_mux_frame cp_mux_compact_frame
#endif

/* `usual_mode` is CP_SPRITE_MULTI if most sprites are multicolour, else 0. */
void __fastcall__ cp_mux_init(uint8_t count, uint8_t usual_mode);
/* Starts the raster dispatcher with cp_mux_frame as its only handler. */
void cp_mux_install(void);
void cp_mux_update(void);
void cp_mux_update_shuffled(void);
void __fastcall__ cp_mux_avoid(uint8_t first_line, uint8_t last_line);
/* Handlers for line 251 of the dispatcher's table. The second also calls cp_scroll_show. */
void cp_mux_frame(void);
void cp_mux_scroll_frame(void);

void __fastcall__ cp_direct_init(uint8_t count);
void cp_direct_update(void);
/* Between lines 251 and 0: as a handler, or from the main program. */
void cp_direct_show(void);
/* CP_HIT_SPRITE and CP_HIT_BACKGROUND. */
uint8_t __fastcall__ cp_direct_hits(uint8_t sprite);
extern volatile uint8_t cp_direct_hit_sprite, cp_direct_hit_background;

#endif
