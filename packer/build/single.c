#include "packer/build/single.h"

#include <string.h>

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "formats/png.h"
#include "packer/build/convert.h"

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

static bool emit_preview(cp_ctx *ctx, const cp_request *request, const cp_asset *asset,
                         const char *path)
{
    if (!asset->preview.pixels)
        return cp_error(ctx, request->place, "there is no picture in it to write to %s", path);
    cp_emit(ctx, path, cp_png_write(ctx, &asset->preview));
    return true;
}

/* A program is a list of one entry. */
static bool emit_program(cp_ctx *ctx, const cp_single *single, const char *name, json_t **meta)
{
    cp_build build = {.medium = cp_medium_for("prg", &single->settings),
                      .output = single->output,
                      .project = {single->source, .loader.place = cp_in(single->source)}};
    cp_entry *entry = CP_NEW(ctx, cp_entry, 1);
    *entry = (cp_entry){.name = name,
                        .place = cp_in(single->source),
                        .stage = single->stage,
                        .source = single->source,
                        .stage_settings = single->settings};
    CP_PUSH(ctx, build.project.entries, entry);
    if (!cp_build_project(ctx, &build)) return false;
    if (!entry->asset->viewer)
        return cp_error(ctx, entry->place, "there is nothing in it for a program to show or play");
    CP_EACH (file, build.layout.files) cp_emit(ctx, file->path, file->content);
    *meta = meta_of(entry->asset);
    return true;
}

bool cp_build_single(cp_ctx *ctx, const cp_single *single, json_t **meta)
{
    const char *stem = cp_path_stem(ctx, single->source),
               *output = single->output ? single->output : "";
    cp_request request = {
        .name = cp_identifier(ctx, stem),
        .source = {.path = single->source},
        .settings = single->settings,
        .place = cp_in(single->source),
        .wants_preview = cp_path_is(output, ".png"),
        .export_as = export_for(single->stage, output),
    };
    if (cp_path_is(output, ".prg")) return emit_program(ctx, single, request.name, meta);
    cp_batch batch = {0};
    CP_PUSH(ctx, batch.requests, &request);
    if (!cp_read_source(ctx, single->stage, cp_in(NULL), &request) ||
        !single->stage->convert(ctx, &batch))
        return false;

    if (request.export_as) cp_emit(ctx, output, request.exported);
    const bool is_folder = !*cp_path_name(output);
    const int length =
        (int)((request.wants_preview ? cp_path_extension(output) : strchr(output, 0)) - output);
    const char *prefix = cp_format(ctx, "%.*s%s", length, output, is_folder ? stem : "");
    const bool writes_planes = !request.export_as && !request.wants_preview;
    if (batch.shared && writes_planes)
        emit_planes(ctx, batch.shared, cp_format(ctx, "%s_shared", prefix));
    json_t *metas = json_object();
    *meta = cp_json_keep(ctx, json_pack("{so}", "assets", metas));
    CP_EACH (asset, request.assets) {
        /* One of several assets has the request's name, and something after it. */
        const char *own = cp_format(ctx, "%s%s", prefix, (*asset)->name + strlen(request.name));
        json_object_set(metas, (*asset)->name, meta_of(*asset));
        if (request.assets.count == 1) *meta = (*asset)->meta;
        if (writes_planes) emit_planes(ctx, *asset, own);
        if (request.wants_preview &&
            !emit_preview(ctx, &request, *asset, cp_format(ctx, "%s%s", own, output + length)))
            return false;
    }
    return true;
}
