/* json.h: jansson documents that belong to a context. */
#ifndef CP_JSON_H
#define CP_JSON_H

#include <jansson.h>

#include "formats/base/bytes.h"

/* In one JSON or XML file. A tree takes up to some 500 bytes for each. */
enum { CP_MAX_TREE_VALUES = 1000000 };

/* Whether the content opens an object or array, after any byte-order mark and white space. */
bool cp_is_json(cp_span content);
/* Returns NULL after reporting the error with its line. */
json_t *cp_json_parse(cp_ctx *ctx, cp_file file);
/* Hands the caller's reference to the context, and returns `value`. */
json_t *cp_json_keep(cp_ctx *ctx, json_t *value);
/* A new string of any bytes, such as a path; what is not UTF-8 becomes question marks. */
json_t *cp_json_string(cp_ctx *ctx, const char *text);
/* Appends the document, indented and with a final newline. */
void cp_json_print(cp_ctx *ctx, cp_buf *out, const json_t *value);

#endif
