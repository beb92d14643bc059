/* materials.h: what the tiles of a Tiled map are made of. */
#ifndef CP_MAP_MATERIALS_H
#define CP_MAP_MATERIALS_H

#include "formats/tiled/tiled.h"
#include "packer/stage/map/names.h"

enum { CP_MATERIAL_NONE, CP_MATERIAL_SOLID };

/* Numbers the built-in materials, then those of the option "material-names" or else those that
 * the maps name. */
bool cp_materials_collect(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                          const cp_tiled_map *maps, size_t map_count, cp_names *materials);
/* `tile` may be NULL. */
bool cp_tile_material(cp_ctx *ctx, const cp_names *materials, const cp_tiled_tile *tile,
                      uint8_t *material);
/* The material of a collision layer's plain tiles, or none if it is no collision layer. */
bool cp_layer_material(cp_ctx *ctx, const cp_names *materials, const cp_settings *settings,
                       const cp_tiled_layer *layer, uint8_t *material);

#endif
