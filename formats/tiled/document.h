/* document.h: any Tiled file as a tree with the keys of Tiled's JSON, and typed access to it.
 *
 * Values from XML stay strings, so each getter takes both. A layer's "data" is always a string. */
#ifndef CP_TILED_DOCUMENT_H
#define CP_TILED_DOCUMENT_H

#include "formats/tiled/tiled.h"

/* Keys that Tiled does not use: an XML element's line, and the base64 of an embedded image. */
#define CP_TILED_LINE_KEY "@line"
#define CP_TILED_EMBEDDED_KEY "@image"

/* A getter that meets a bad value reports it, sets `failed` and returns its default, so a caller
 * can test once after a run of them. */
typedef struct {
    cp_ctx *ctx;
    const char *path;
    json_t *root;
    bool failed;
} cp_tiled_doc;

/* `type` is "map", "tileset" or "template". */
bool cp_tiled_open(cp_ctx *ctx, cp_file file, const char *type, cp_tiled_doc *doc);
json_t *cp_tiled_parse_xml(cp_ctx *ctx, cp_file file);

cp_place cp_tiled_place(const cp_tiled_doc *doc, const json_t *node);
/* Reports a document's first bad value only. Returns false. */
bool cp_tiled_bad_value(cp_tiled_doc *doc, const json_t *node, const char *key, const char *wanted);
/* Whether `value` is a finite number, or the text of one. */
bool cp_tiled_as_number(const json_t *value, double *number);

const char *cp_tiled_text(cp_tiled_doc *doc, const json_t *node, const char *key);
/* "type" or "class", whichever is there. */
const char *cp_tiled_kind(cp_tiled_doc *doc, const json_t *node);
double cp_tiled_real(cp_tiled_doc *doc, const json_t *node, const char *key, double otherwise);
/* These two give 0 for an absent key. */
uint32_t cp_tiled_count(cp_tiled_doc *doc, const json_t *node, const char *key, uint32_t max);
int32_t cp_tiled_signed(cp_tiled_doc *doc, const json_t *node, const char *key);
bool cp_tiled_flag(cp_tiled_doc *doc, const json_t *node, const char *key, bool otherwise);
/* Returns whether there is a colour, as 0xAARRGGBB. */
bool cp_tiled_color(cp_tiled_doc *doc, const json_t *node, const char *key, uint32_t *argb);
/* An object, or NULL if absent. */
json_t *cp_tiled_member(cp_tiled_doc *doc, const json_t *node, const char *key);
/* An array of objects, or NULL if absent. */
json_t *cp_tiled_list(cp_tiled_doc *doc, const json_t *node, const char *key);

#endif
