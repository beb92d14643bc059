/* asset.h: what a stage hands on. It is plain data, which the cache can store. */
#ifndef CP_ASSET_H
#define CP_ASSET_H

#include "formats/base/json.h"
#include "formats/base/picture.h"
#include "formats/base/text.h"
#include "packer/codec/filter.h"
#include "packer/cpu/link.h"

/* What reads a plane. The VIC-II's roles bring its alignment, keep the plane from under the
 * character ROM, and put it in one bank with what is shown at the same time. */
typedef enum {
    CP_PLANE_DATA,
    CP_PLANE_CODE, /* runs, so it is kept from under I/O and ROM where there is room */
    CP_PLANE_BITMAP,
    CP_PLANE_SCREEN,
    CP_PLANE_CHARSET,
    CP_PLANE_SPRITES,
} cp_plane_role;

typedef struct {
    const char *name;
    cp_plane_role role;
    cp_span bytes;       /* in the hardware's order */
    uint32_t lead;       /* room before the bytes, as for ROM glyphs; the address includes it */
    uint32_t room;       /* room after them that is taken but not loaded: buffers, variables */
    uint32_t alignment;  /* beyond the role's; 0 for none */
    cp_filter_id filter; /* how it packs best */
    bool is_patched;     /* a plane of the VIC-II that the runtime writes to, so not under I/O */
    bool fixed;          /* the source ties it to `address` */
    uint16_t address;
    const char *owner; /* if not NULL, the plane is that asset's of the same name, and empty here */
} cp_plane;

typedef enum {
    CP_FIXUP_NONE, /* only requires that the symbol exists */
    CP_FIXUP_LOW,
    CP_FIXUP_HIGH,
    CP_FIXUP_WORD,
} cp_fixup_kind;

/* A use of the project's symbol ENTRY_SUFFIX, plus `addend`, written into a plane after
 * placement. Outside a list it stays as the stage left it. */
typedef struct {
    cp_fixup_kind kind;
    const char *plane;
    uint32_t offset;
    const char *entry;  /* NULL for this asset */
    const char *suffix; /* a plane, a constant, "id", or "frames_pointer" and the like */
    int32_t addend;
    const char *what; /* for the error if it is missing: "object 7 names the sprite 'bat'" */
} cp_fixup;

/* Memory that the asset's code uses outside its planes, zero page included. */
typedef struct {
    const char *what;
    cp_range range;
} cp_claim;

/* Something that all assets in memory together must agree on, such as a shared colour. */
typedef struct {
    const char *what; /* "sprite multicolour 1" */
    int32_t value;
    const char *help;
    bool
        is_choice; /* the stage picked the value, and its option "shared-colors" may give another */
} cp_demand;

typedef struct {
    const char *name;
    CP_VEC(cp_plane) planes;
    cp_symbols constants; /* each becomes the symbol NAME_constant */
    CP_VEC(cp_fixup) fixups;
    CP_VEC(cp_claim) claims;
    CP_VEC(cp_demand) demands;
    cp_strings remarks; /* sentences for the report */
    json_t *meta;       /* the meta file's object */
    cp_picture preview; /* drawn from the planes; only if the request wants it */
    /* The runtime module that shows or plays the asset, or NULL. It exports view_start, imports
     * the asset's symbols under the name "asset", and calls view_poll once a frame. */
    const char *viewer;
} cp_asset;

/* The plane of that name, or NULL. */
cp_plane *cp_asset_plane(const cp_asset *asset, const char *name);
/* Adds a constant. */
void cp_asset_constant(cp_ctx *ctx, cp_asset *asset, const char *name, int32_t value);
/* Adds a constant, and the same number to the meta file. */
void cp_asset_figure(cp_ctx *ctx, cp_asset *asset, const char *name, int32_t value);

#endif
