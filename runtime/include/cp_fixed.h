/* cp_fixed.h: 12.4 fixed-point numbers, angles, pixels and tiles, for cc65.
 * See docs/runtime/motion.md. */
#ifndef CP_FIXED_H
#define CP_FIXED_H

#include <stdint.h>

#define CP_ONE 16
#define CP_QUARTER_TURN 64

typedef int16_t cp_fixed;

/* Both round towards 0. A result that does not fit is the greatest of its sign. */
cp_fixed __fastcall__ cp_fixed_multiply(cp_fixed a, cp_fixed b);
cp_fixed __fastcall__ cp_fixed_divide(cp_fixed dividend, cp_fixed divisor);

/* A turn has 256 steps. These give -127 to 127. */
int8_t __fastcall__ cp_sine(uint8_t angle);
int8_t __fastcall__ cp_cosine(uint8_t angle);
cp_fixed __fastcall__ cp_fixed_sine(cp_fixed length, uint8_t angle);
cp_fixed __fastcall__ cp_fixed_cosine(cp_fixed length, uint8_t angle);

/* For positions, which have no sign. */
uint16_t __fastcall__ cp_fixed_from_pixels(uint16_t pixels);
uint16_t __fastcall__ cp_fixed_to_pixels(uint16_t position);

/* For the current map. */
uint16_t __fastcall__ cp_tile_to_pixel_x(uint16_t column);
uint16_t __fastcall__ cp_tile_to_pixel_y(uint16_t row);
uint16_t __fastcall__ cp_pixel_to_tile_x(uint16_t x);
uint16_t __fastcall__ cp_pixel_to_tile_y(uint16_t y);

#endif
