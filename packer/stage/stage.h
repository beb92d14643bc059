/* stage.h: a stage turns source files into assets. It reads files only through cp_read, and its
 * result depends on nothing but those and the requests, so that it can be cached. */
#ifndef CP_STAGE_H
#define CP_STAGE_H

#include "formats/base/options.h"
#include "packer/stage/asset.h"

typedef enum {
    CP_FOR_FILES,  /* planes or an export, written as they are */
    CP_FOR_GAME,   /* an entry of a list with code: worth the effort to pack small */
    CP_FOR_VIEWER, /* the same, plus whatever planes the asset's viewer needs */
} cp_purpose;

typedef CP_VEC(cp_asset *) cp_assets;

/* One entry of a list, or one command line. */
typedef struct {
    const char *name;
    cp_file source; /* for a stage with `sources`, the path is the word given, with no content */
    cp_settings settings;
    cp_place place; /* of the list's line, else the source */
    cp_purpose purpose;
    bool wants_preview;
    const char *export_as; /* one of the stage's exports, or NULL */

    cp_assets assets; /* the result: one asset, or several that replace each other, like rooms */
    cp_span exported; /* the file that export_as asks for */
} cp_request;

/* What is converted in one go: a single request, or all that give one name to the stage's option
 * "share". In that case what they have in common goes into the asset `shared`, which has that
 * name, and their own planes name it as their owner. */
typedef struct {
    CP_VEC(cp_request *) requests;
    cp_asset *shared;
} cp_batch;

typedef struct {
    const char *name;
    const char *summary;
    const char *const *examples; /* command lines; this and the other lists are NULL-ended */
    const cp_option *options;
    const char *const *planes;  /* all that it may make, for PLANE=ADDRESS in a list */
    const char *const *exports; /* extensions for -o besides .prg and .png: ".kla"; may be NULL */
    const char *const *sources; /* if not NULL, SOURCE is one of these words and not a file */
    bool is_quick;              /* converts faster than the cache could answer */
    bool (*convert)(cp_ctx *ctx, cp_batch *batch);
} cp_stage;

extern const cp_stage *const cp_stages[]; /* NULL-ended */

/* The stage of that name, in either case, or NULL. */
const cp_stage *cp_stage_find(const char *name);
/* Adds an empty asset with the request's name to its result. */
CP_NEVER_NULL cp_asset *cp_asset_add(cp_ctx *ctx, cp_request *request);
/* An empty asset that belongs to no request yet. */
CP_NEVER_NULL cp_asset *cp_asset_new(cp_ctx *ctx, const char *name);

#endif
