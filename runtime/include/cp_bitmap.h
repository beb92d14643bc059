/* cp_bitmap.h: drawing on a hires or multicolour bitmap. See docs/runtime/bitmap.md. */
#ifndef CP_BITMAP_H
#define CP_BITMAP_H

#include <stdbool.h>
#include <stdint.h>

#define CP_BITMAP_HIRES 0
#define CP_BITMAP_MULTICOLOR 0x80
#define CP_PEN_XOR 0x80

typedef struct {
    uint8_t columns, rows, index_bytes;
    uint16_t pixels, index, screen, color;
} cp_image;

/* Initialisers for an `img` entry of the list. The colour plane is NAME_color, or 0 for hires. */
#define CP_IMAGE(name, color)                                                                      \
    {                                                                                              \
        name##_columns, name##_rows, 0, name##_bitmap, 0, name##_screen, color                     \
    }
#define CP_IMAGE_OF_CELLS(name, color)                                                             \
    {                                                                                              \
        name##_columns, name##_rows, name##_index_bytes, name##_cells, name##_index,               \
            name##_screen, color                                                                   \
    }

extern uint8_t cp_bitmap_clipping;
extern int16_t cp_clip_left, cp_clip_top, cp_clip_right, cp_clip_bottom;

void __fastcall__ cp_bitmap_open(uint16_t bitmap, uint16_t screen, uint8_t mode);
void __fastcall__ cp_bitmap_pen(uint8_t pen);
void cp_bitmap_clear(void);
void __fastcall__ cp_bitmap_colors(uint8_t screen, uint8_t color);
void __fastcall__ cp_bitmap_show(uint8_t background);
void __fastcall__ cp_bitmap_image(int16_t column, int16_t row, const cp_image *image);

void __fastcall__ cp_bitmap_plot(int16_t x, int16_t y);
/* 255 for a pixel that is clipped. */
uint8_t __fastcall__ cp_bitmap_read(int16_t x, int16_t y);
void __fastcall__ cp_bitmap_line(int16_t x, int16_t y, int16_t x2, int16_t y2);
void __fastcall__ cp_bitmap_rect(int16_t x, int16_t y, int16_t x2, int16_t y2);
void __fastcall__ cp_bitmap_rect_fill(int16_t x, int16_t y, int16_t x2, int16_t y2);
void __fastcall__ cp_bitmap_ellipse(int16_t x, int16_t y, int16_t radius_x, int16_t radius_y);
void __fastcall__ cp_bitmap_ellipse_fill(int16_t x, int16_t y, int16_t radius_x, int16_t radius_y);
/* False if the workspace was too small; the bitmap is then as it was. */
bool __fastcall__ cp_bitmap_flood(int16_t x, int16_t y, void *workspace, uint16_t size);

#endif
