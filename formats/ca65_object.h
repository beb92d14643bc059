/* ca65_object.h: the object files of ca65 (format $11). Only what the build embeds is read. */
#ifndef CP_CA65_OBJECT_H
#define CP_CA65_OBJECT_H

#include "formats/base/bytes.h"

typedef struct {
    const char *segment;
    uint32_t size, alignment;
    cp_span fragments;
} cp_object_section;

typedef struct {
    cp_span name;
    cp_span expression; /* empty for a constant */
    int32_t constant;
} cp_object_export;

typedef struct {
    cp_span expression;
    cp_span text;
} cp_object_assertion;

typedef struct {
    CP_VEC(cp_object_section) sections;
    CP_VEC(cp_span) imports;
    CP_VEC(cp_object_export) exports;
    CP_VEC(cp_object_assertion) assertions; /* those that are errors */
} cp_object;

/* Gives expressions the addresses of an object's sections and the values of its imports. */
typedef struct cp_object_scope cp_object_scope;
struct cp_object_scope {
    int64_t (*section)(const cp_object_scope *scope, uint32_t number);
    int64_t (*import)(const cp_object_scope *scope, uint32_t number);
};

/* False if `bytes` is no object of that format. With `exports_only`, the rest stays empty. */
bool cp_object_read(cp_ctx *ctx, cp_span bytes, bool exports_only, cp_object *object);
int64_t cp_object_evaluate(cp_span expression, const cp_object_scope *scope);
/* Writes the section's bytes. Returns the offset of the first value that does not fit its
 * operand, or -1. */
int32_t cp_object_render(const cp_object_section *section, const cp_object_scope *scope,
                         uint8_t *out);

#endif
