/* sheet.h: cut a picture into sprite-sized cells, and share their colours out among the pens. */
#ifndef CP_SHEET_H
#define CP_SHEET_H

#include "packer/stage/sprites/cast.h"

/* Colour numbers, or CP_CLEAR. */
typedef uint8_t cp_sprite_pixels[CP_SPRITE_HEIGHT][CP_SPRITE_WIDTH];

/* One way to show a cell, in bit masks of colours. */
typedef struct {
    uint8_t overlay; /* the colour that goes to a hires overlay, or CP_CLEAR */
    uint16_t rest;   /* the other colours */
    bool paired;     /* they fit in double-wide pixels */
} cp_layering;

typedef struct {
    cp_sprite_pixels pixels;
    cp_sprite_pixels top; /* from the overlay sheet */
    uint32_t frame, x, y; /* where its first pixel is in the picture */
    cp_axes flip;         /* the directions in which it runs backwards from there */
    cp_layering ways[CP_COLORS + 1];
    size_t way_count;
} cp_sheet_cell;

typedef struct {
    cp_cast *cast;
    CP_VEC(cp_sheet_cell) cells; /* one for each part */
    const char *top_path;        /* of the overlay sheet, or NULL */
    bool transparent;
    uint32_t step_x, step_y; /* the picture's pixels in one of a sprite's */
    bool wide;               /* each is two of a sprite's across */
    uint32_t pixel_counts[CP_COLORS];
    cp_sprite_mode mode;
    bool strict; /* no hires frames among multicolour ones */
    uint8_t clear;
} cp_sheet;

/* sheet.c: reads the cast's source, and fills in the cast but for its parts and shared colours. */
bool cp_sheet_read(cp_ctx *ctx, cp_cast *cast, cp_sheet *sheet);

/* pens.c: chooses the mode and the clear colour, or reports the pixels that allow none. */
bool cp_sheet_choose_mode(cp_ctx *ctx, cp_sheet *sheet);
/* Gives the sheets the same shared colours, which keep those of `wanted` that are not
 * CP_NO_COLOR. Says nothing and changes nothing if there are none that suit them all. */
bool cp_sheets_choose_shared(const cp_sheet *sheets, size_t count, const uint8_t wanted[2]);
/* encode.c: makes the cast's parts. */
void cp_sheet_encode(cp_ctx *ctx, const cp_sheet *sheet);

static inline uint32_t cp_sheet_cell_x(const cp_sheet_cell *cell, uint32_t across)
{
    return cell->flip & CP_AXIS_X ? cell->x - across : cell->x + across;
}

static inline uint32_t cp_sheet_cell_y(const cp_sheet_cell *cell, uint32_t down)
{
    return cell->flip & CP_AXIS_Y ? cell->y - down : cell->y + down;
}

#endif
