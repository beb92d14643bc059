/* fields.h: take checked values from a JSON document. An error names the value by its path, as
 * in "voices[0][3].duration". A getter leaves its result alone if the value is absent or null. */
#ifndef CP_FIELDS_H
#define CP_FIELDS_H

#include "formats/base/json.h"

/* A field must not outlive its parent. */
typedef struct cp_field {
    cp_ctx *ctx;
    cp_place place;
    json_t *value; /* NULL if absent or null */
    const struct cp_field *parent;
    const char *key; /* NULL in an array, and at the root */
    size_t index;
} cp_field;

/* Parses a file whose root must be an object. */
bool cp_field_root(cp_ctx *ctx, cp_file file, cp_field *root);
cp_field cp_member(const cp_field *object, const char *key);
cp_field cp_item(const cp_field *array, size_t index);

void cp_field_say(const cp_field *field, const char *format, ...) CP_PRINTF(2);
/* Reports "PATH: text" and yields false. */
#define cp_field_error(field, ...) (cp_field_say(field, __VA_ARGS__), cp_failure())

/* Requires an object with no keys but the NULL-ended `known`, "comment" and "$schema". */
bool cp_field_keys(const cp_field *object, const char *const *known);
bool cp_field_required(const cp_field *object, const char *key);
/* Requires an array of `min` to `max` items. */
bool cp_field_array(const cp_field *field, size_t min, size_t max);

/* A whole number, or a string with one such as "$1f". */
bool cp_field_int(const cp_field *field, int32_t min, int32_t max, int32_t *value);
bool cp_field_real(const cp_field *field, double min, double max, double *value);
bool cp_member_int(const cp_field *object, const char *key, int32_t min, int32_t max,
                   int32_t *value);
bool cp_member_real(const cp_field *object, const char *key, double min, double max, double *value);
bool cp_member_flag(const cp_field *object, const char *key, bool *value);
bool cp_member_text(const cp_field *object, const char *key, const char **value);

#endif
