#include "packer/build/single.h"

#include <string.h>

#include "formats/base/file.h"
#include "formats/base/path.h"

static const char *export_for(const cp_stage *stage, const char *output)
{
    for (size_t i = 0; stage->exports && stage->exports[i]; i++)
        if (cp_path_is(output, stage->exports[i])) return stage->exports[i];
    return NULL;
}

static json_t *meta_of(const cp_asset *asset)
{
    json_t *sizes = json_object();
    CP_EACH (plane, asset->planes)
        if (plane->bytes.size)
            json_object_set_new(sizes, plane->name, json_integer((json_int_t)plane->bytes.size));
    json_object_set_new(asset->meta, "planes", sizes);
    return asset->meta;
}

static void emit_planes(cp_ctx *ctx, const cp_asset *asset, const char *prefix)
{
    /* A plane with nothing but room is a buffer, which has no file. */
    CP_EACH (plane, asset->planes)
        if (!plane->owner && (plane->bytes.size || !plane->room))
            cp_emit(ctx, cp_format(ctx, "%s.%s.bin", prefix, plane->name), plane->bytes);
    cp_buf text = {0};
    cp_json_print(ctx, &text, meta_of(asset));
    cp_emit(ctx, cp_format(ctx, "%s.meta.json", prefix), cp_buf_span(text));
}

bool cp_build_single(cp_ctx *ctx, const cp_single *single, json_t **meta)
{
    const char *stem = cp_path_stem(ctx, single->source);
    const char *output = single->output ? single->output : stem;
    cp_request request = {
        .name = cp_identifier(ctx, stem),
        .source = {.path = single->source},
        .settings = single->settings,
        .place = cp_in(single->source),
        .wants_preview = single->output && cp_path_is(output, ".png"),
        .export_as = single->output ? export_for(single->stage, output) : NULL,
    };
    if (!single->stage->sources && !cp_read(ctx, single->source, cp_in(NULL), &request.source))
        return false;
    cp_batch batch = {0};
    CP_PUSH(ctx, batch.requests, &request);
    if (!single->stage->convert(ctx, &batch)) return false;

    if (request.export_as) cp_emit(ctx, output, request.exported);
    CP_EACH (asset, request.assets) {
        *meta = meta_of(*asset);
        const char *suffix = (*asset)->name + strlen(request.name);
        if (!request.export_as) emit_planes(ctx, *asset, cp_format(ctx, "%s%s", output, suffix));
    }
    return true;
}
