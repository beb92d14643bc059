/* tiled.h: read a Tiled map, as XML or JSON, with its tilesets and templates but not its images.
 *
 * Groups, templates and inheritance are resolved. An infinite map is cut to the box around its
 * tiles, and all positions count from that box's top left corner. */
#ifndef CP_TILED_H
#define CP_TILED_H

#include "formats/base/json.h"

/* The bits of a cell. The swap of x and y comes before the mirrors. */
#define CP_TILED_MIRROR_X 0x80000000U
#define CP_TILED_MIRROR_Y 0x40000000U
#define CP_TILED_SWAP 0x20000000U
#define CP_TILED_GID 0x0fffffffU

enum {
    CP_TILED_MAX_CELLS = 32 << 20, /* in all layers together */
    CP_TILED_MAX_OBJECTS = 65535,
};

/* Properties are a JSON object, or NULL: {"speed": {"type": "int", "value": 3}}. A value has the
 * JSON type that suits it; a class is an object of plain values and a list an array of them. */
typedef json_t cp_tiled_properties;

typedef struct {
    double x, y;
} cp_tiled_point;

typedef struct {
    const char *path; /* NULL if there is no image */
    cp_span embedded; /* the image file, if the document holds it */
    bool has_key;
    uint32_t key; /* the see-through colour, 0xRRGGBB */
    cp_place place;
} cp_tiled_image;

typedef struct {
    uint32_t tile; /* in the same tileset */
    uint32_t milliseconds;
} cp_tiled_frame;

typedef struct {
    uint32_t id;
    const char *kind; /* its type or class, or "" */
    cp_tiled_properties *properties;
    cp_tiled_image image;         /* in an image collection */
    uint32_t x, y, width, height; /* its part of that image; width 0 means all */
    CP_VEC(cp_tiled_frame) frames;
    bool has_collision_shapes;
    cp_place place;
} cp_tiled_tile;

typedef struct {
    const char *name;
    uint32_t first_gid; /* 0 if only a template uses it */
    uint32_t tile_width, tile_height, margin, spacing;
    int32_t offset_x, offset_y;
    bool scales_to_grid;
    cp_tiled_point anchor;       /* of its tile objects: 0,0 is top left and 1,1 bottom right */
    cp_tiled_image image;        /* none in an image collection */
    CP_VEC(cp_tiled_tile) tiles; /* those that the file says more about, sorted by id */
    cp_place place;
} cp_tiled_tileset;

/* A tile or image layer, with what its groups add. */
typedef struct {
    const char *name, *kind;
    cp_tiled_properties *properties;
    bool visible, has_parallax;
    const char *blend_mode;
    cp_tiled_point offset;
    double tint[4];  /* factors for red, green, blue and alpha; the last includes the opacity */
    uint32_t *cells; /* the map's width x height; NULL in an image layer */
    cp_tiled_image image;
    bool repeats_x, repeats_y;
    cp_place place;
} cp_tiled_layer;

typedef enum {
    CP_TILED_RECTANGLE,
    CP_TILED_POINT,
    CP_TILED_ELLIPSE,
    CP_TILED_CAPSULE,
    CP_TILED_POLYGON,
    CP_TILED_POLYLINE,
    CP_TILED_TEXT,
    CP_TILED_TILE,
} cp_tiled_shape;

extern const char *const cp_tiled_shape_names[];

typedef struct {
    uint32_t id;
    const char *name, *kind, *layer, *text; /* "" if absent */
    cp_tiled_shape shape;
    bool visible;
    cp_tiled_point at;     /* Tiled's x and y, plus the layer's offset */
    cp_tiled_point corner; /* the top left one before rotation, also of a tile object */
    double width, height, rotation;
    CP_VEC(cp_tiled_point) points;   /* in map pixels, after rotation */
    const cp_tiled_tileset *tileset; /* of a tile object, with the next two */
    uint32_t tile, flips;
    cp_tiled_properties *properties;
    cp_place place;
} cp_tiled_object;

static inline bool cp_tiled_is_path(const cp_tiled_object *object)
{
    return object->shape == CP_TILED_POLYLINE || object->shape == CP_TILED_POLYGON;
}

typedef struct {
    uint32_t width, height;           /* in tiles */
    uint32_t tile_width, tile_height; /* in pixels */
    bool infinite;
    int32_t origin_x, origin_y; /* Tiled's own coordinates of the top left cell */
    bool draws_leftwards, draws_upwards;
    bool has_background;
    uint32_t background; /* 0xRRGGBB */
    cp_tiled_properties *properties;
    CP_VEC(const cp_tiled_tileset *) tilesets; /* sorted by first_gid */
    CP_VEC(cp_tiled_layer) layers;             /* from the back to the front */
    CP_VEC(cp_tiled_object) objects;           /* of all layers, in file order */
} cp_tiled_map;

/* Whether the content is XML, or JSON with a Tiled map's keys. */
bool cp_is_tiled(cp_span content);
/* Refuses maps that are not orthogonal. */
bool cp_tiled_read(cp_ctx *ctx, cp_file file, cp_tiled_map *map);

/* The tileset of a cell's value, or NULL for an empty cell or a gid below every tileset. */
const cp_tiled_tileset *cp_tiled_tileset_of(const cp_tiled_map *map, uint32_t cell);
/* What the tileset says about a tile, or NULL. */
const cp_tiled_tile *cp_tiled_tile_in(const cp_tiled_tileset *tileset, uint32_t id);
/* A property's value, or NULL. The name's letter case does not matter. */
json_t *cp_tiled_property(cp_tiled_properties *properties, const char *name);

#endif
