/* pens.h: what pens.c finds out about a sheet's cells, for those that encode or report them. */
#ifndef CP_PENS_H
#define CP_PENS_H

#include "packer/stage/sprites/sheet.h"

static inline uint8_t cp_sheet_ink(const cp_sheet *sheet, uint8_t pixel)
{
    return pixel == sheet->clear ? CP_CLEAR : pixel;
}

/* The empty mask for what is no colour. */
static inline uint16_t cp_color_bit(uint8_t color)
{
    return (uint16_t)(color < CP_COLORS ? 1U << color : 0);
}

/* A bit for each colour in a cp_sprite_pixels, but the clear one. */
uint16_t cp_sheet_colors(const cp_sheet *sheet, const uint8_t *pixels);
/* The colour under a pair of pixels, or -1 if the two that the overlay leaves open differ. */
int cp_sheet_pair_color(const cp_sheet *sheet, const uint8_t *pair, uint8_t overlay);
/* Those of a way's colours that neither the overlay nor a shared colour shows. */
unsigned cp_own_colors(const cp_layering *way, const uint8_t shared[2]);
bool cp_sheet_as_multicolor(const cp_sheet *sheet, const cp_layering *way, const uint8_t shared[2]);
/* Fills in the cells' `ways` for the sheet's clear colour. */
void cp_sheet_survey(cp_sheet *sheet);
/* The best way to show a cell in the sheet's mode with these shared colours, or NULL. */
const cp_layering *cp_sheet_way(const cp_sheet *sheet, const cp_sheet_cell *cell,
                                const uint8_t shared[2]);
/* faults.c: reports why the sheet is illegal in its mode, with the clear colour among
 * `candidates` that comes nearest. */
bool cp_sheet_report_faults(cp_ctx *ctx, cp_sheet *sheet, const uint8_t *candidates, size_t count);

#endif
