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
/* Makes the cast's parts. */
void cp_sheet_encode(cp_ctx *ctx, const cp_sheet *sheet);

/* For faults.c: fills in the cells' `ways` for the sheet's clear colour. */
void cp_sheet_survey(cp_sheet *sheet);
/* The best way to show a cell in the sheet's mode with these shared colours, or NULL. */
const cp_layering *cp_sheet_way(const cp_sheet *sheet, const cp_sheet_cell *cell,
                                const uint8_t shared[2]);
/* faults.c: reports why the sheet is illegal in its mode, with the clear colour among
 * `candidates` that comes nearest. */
bool cp_sheet_report_faults(cp_ctx *ctx, cp_sheet *sheet, const uint8_t *candidates, size_t count);

static inline uint32_t cp_sheet_cell_x(const cp_sheet_cell *cell, uint32_t across)
{
    return cell->flip & CP_AXIS_X ? cell->x - across : cell->x + across;
}

static inline uint32_t cp_sheet_cell_y(const cp_sheet_cell *cell, uint32_t down)
{
    return cell->flip & CP_AXIS_Y ? cell->y - down : cell->y + down;
}

static inline uint8_t cp_sheet_ink(const cp_sheet *sheet, uint8_t pixel)
{
    return pixel == sheet->clear ? CP_CLEAR : pixel;
}

/* The empty mask for what is no colour. */
static inline uint16_t cp_color_bit(uint8_t color)
{
    return (uint16_t)(color < CP_COLORS ? 1U << color : 0);
}

#endif
