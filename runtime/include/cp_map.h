/* cp_map.h: the current map, for cc65. Positions are pixels. See docs/runtime/scroll.md. */
#ifndef CP_MAP_H
#define CP_MAP_H

#include <stdint.h>

#define CP_MAP_HIRES 0x00
#define CP_MAP_MULTICOLOR 0x10
#define CP_MAP_ECM 0x40
#define CP_MAP_OUTSIDE (-1)

/* Takes the address of a map's info plane. */
void __fastcall__ cp_map_use(uint16_t info);
void cp_map_rom_glyphs(void);

extern uint16_t cp_map_width, cp_map_height; /* in tiles */
extern uint16_t cp_map_columns, cp_map_rows; /* in characters */
extern uint8_t cp_map_tile_width, cp_map_tile_height, cp_map_mode;
extern uint8_t cp_map_backgrounds[4];
extern uint8_t *cp_map_cells, *cp_map_materials, *cp_map_charset, *cp_map_objects, *cp_map_anims;

/* Each returns 0 to 255, or CP_MAP_OUTSIDE. */
int16_t __fastcall__ cp_map_tile(uint16_t x, uint16_t y);
int16_t __fastcall__ cp_map_material(uint16_t x, uint16_t y);

/* Draws the map from x, y on, in a window whose first cell is at `screen`. */
void __fastcall__ cp_map_draw(uint16_t x, uint16_t y, uint8_t *screen, uint8_t columns,
                              uint8_t rows);
void __fastcall__ cp_map_show(const uint8_t *screen);

#endif
