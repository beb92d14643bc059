/* stack.h: everything that shows in one cell of a Tiled map, and the tile that it makes. */
#ifndef CP_MAP_STACK_H
#define CP_MAP_STACK_H

#include "packer/stage/map/art.h"
#include "packer/stage/map/drawing.h"

/* A Tiled tile that is in use, or the picture of an image layer. */
typedef struct {
    const cp_tiled_tileset *tileset; /* NULL for an image layer */
    const cp_tiled_tile *tile;       /* NULL if the tileset says nothing of it */
    uint32_t gid;
    uint8_t material;
    CP_VEC(cp_art) frames;
    uint64_t period; /* in milliseconds; 0 unless it is animated */
} cp_stamp;

/* Pieces are compared as bytes, so they have no padding. */
typedef struct {
    uint32_t layer; /* UINT32_MAX for a tile that is kept though not placed */
    uint32_t stamp, flips;
    int32_t x, y; /* where its own cell, or its image, starts in this one; in pixels */
} cp_piece;

typedef struct {
    const cp_piece *pieces; /* from the back to the front */
    size_t count;
    uint8_t material;
    uint32_t column, row; /* of its first use */
} cp_stack;

typedef struct {
    cp_art_store store;
    cp_drawing *drawing;
    CP_VEC(cp_stamp) stamps;
    cp_table looks; /* of the drawing's tiles */
    size_t pixels_drawn;
} cp_painter;

/* The pixels of a cell that a piece's art covers. */
typedef struct {
    int64_t x, y, width, height;
} cp_box;

cp_box cp_piece_box(const cp_painter *painter, const cp_piece *piece, const cp_art *art);
/* Finds or adds the drawing's tile that looks like the stack. */
bool cp_paint_stack(cp_painter *painter, const cp_stack *stack, size_t *tile);

#endif
