/* parts.h: the readers of a Tiled map's parts. */
#ifndef CP_TILED_PARTS_H
#define CP_TILED_PARTS_H

#include "formats/base/table.h"
#include "formats/tiled/document.h"

typedef struct {
    json_t *object;
    cp_tiled_doc doc;
    cp_tiled_properties *properties;
    const cp_tiled_tileset *tileset;
    uint32_t first_gid;
} cp_tiled_template;

/* The state of reading one map. Tilesets and templates are read once each. */
typedef struct {
    cp_tiled_doc doc;
    cp_tiled_map *map;
    cp_table tileset_files, template_files;
    CP_VEC(cp_tiled_tileset *) tilesets;
    CP_VEC(cp_tiled_template *) templates;
    size_t object_parts; /* points and properties, which templates multiply */
} cp_tiled_reader;

bool cp_tiled_decode_base64(cp_ctx *ctx, const char *text, cp_buf *bytes);
/* Decodes the "data" of `chunk`, which is `layer` itself or one of its chunks. */
bool cp_tiled_read_cells(cp_tiled_doc *doc, const json_t *layer, const json_t *chunk,
                         uint32_t *cells, size_t count);
/* The properties of `node`, or NULL if it has none. */
cp_tiled_properties *cp_tiled_read_properties(cp_tiled_doc *doc, json_t *node);
cp_tiled_image cp_tiled_read_image(cp_tiled_doc *doc, const json_t *node);
/* Reads the tileset that `entry` of `doc` holds or names. NULL after an error. */
cp_tiled_tileset *cp_tiled_read_tileset(cp_tiled_reader *reader, cp_tiled_doc *doc, json_t *entry);
/* Adds an object to the map. */
bool cp_tiled_read_object(cp_tiled_reader *reader, json_t *node, const cp_tiled_layer *layer);

#endif
