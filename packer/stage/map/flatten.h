/* flatten.h: turn the layers of a Tiled map into one grid of drawn tiles. */
#ifndef CP_MAP_FLATTEN_H
#define CP_MAP_FLATTEN_H

#include "packer/stage/map/drawing.h"

/* Fills in the drawing's tiles and its level's cells. The level has the map's size. */
bool cp_flatten_layers(cp_ctx *ctx, const cp_names *materials, cp_drawing *drawing);

#endif
