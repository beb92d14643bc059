/* model.h: a build's report as JSON (schemas/report.schema.json). The other forms draw from it. */
#ifndef CP_REPORT_MODEL_H
#define CP_REPORT_MODEL_H

#include "packer/build/build.h"

/* The build must have its blocks. The context's errors so far become part of the report. */
json_t *cp_report_model(cp_ctx *ctx, const cp_build *build);

static inline const char *cp_field_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline uint32_t cp_field_number(const json_t *object, const char *key)
{
    return (uint32_t)json_integer_value(json_object_get(object, key));
}

/* Steps `item` through the array object[key]. */
#define CP_EACH_FIELD(item, object, key)                                                           \
    for (size_t item##_index = 0;                                                                  \
         ((item) = json_array_get(json_object_get(object, key), item##_index)); item##_index++)

/* "$0801-$3fff", for a row of a memory map. */
const char *cp_row_range(cp_ctx *ctx, const json_t *row);
/* "hero (frames)" */
const char *cp_row_label(cp_ctx *ctx, const json_t *row);
/* "0.42 s", or "-" where the medium was not laid out. */
const char *cp_load_time_text(cp_ctx *ctx, const json_t *item);

#endif
