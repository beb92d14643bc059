#include "tests/support/fuzz_target.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/base/file.h"
#include "formats/image.h"
#include "formats/vpl.h"
#include "packer/build/build.h"
#include "packer/media/inspect.h"
#include "packer/media/old_saves.h"
#include "packer/media/sfx/sfx.h"
#include "packer/project/list.h"

static bool convert(cp_ctx *ctx, cp_strings words, cp_file file)
{
    const cp_stage *stage = cp_stage_find(words.at[0]);
    cp_request request = {"asset", file, .place = cp_in(file.path), .wants_preview = true};
    for (size_t i = 1; i < words.count; i++) {
        const cp_strings parts = cp_split(ctx, words.at[i], '=');
        const cp_option *option = cp_option_find(ctx, (const cp_option *[]){stage->options, NULL},
                                                 parts.at[0], request.place);
        if (!option || !cp_option_set(ctx, &request.settings, option,
                                      parts.count > 1 ? parts.at[1] : NULL, request.place))
            return false;
    }
    cp_batch batch = {0};
    CP_PUSH(ctx, batch.requests, &request);
    return stage->convert(ctx, &batch);
}

static cp_build build_for(cp_strings words, size_t medium_index)
{
    const char *medium = words.count > medium_index ? words.at[medium_index] : "";
    return (cp_build){.medium = cp_find_medium(medium), .threads = 1};
}

static bool build_list(cp_ctx *ctx, cp_strings words, cp_file list)
{
    cp_build build = build_for(words, 1);
    return cp_read_list(ctx, list, &(cp_medium_line){0}, &build.project) &&
           cp_build_project(ctx, &build);
}

static bool build_with(cp_ctx *ctx, cp_strings words, cp_file named)
{
    cp_build build = build_for(words, 2);
    cp_emit(ctx, named.path, named.content);
    return cp_commit(ctx) && cp_build_list(ctx, &build, words.at[1]);
}

/* Both readers run, whatever the first one says. */
static bool open_image(cp_ctx *ctx, cp_file file)
{
    const bool has_saves_read = cp_gather_file(ctx, file, &(cp_old_saves){0}, &(bool){false});
    return cp_inspect(ctx, file, &(cp_listing){0}) && has_saves_read;
}

static bool run(cp_ctx *ctx, const char *target, cp_file file)
{
    const cp_strings words = cp_split(ctx, target, ' ');
    const char *reader = words.at[0];
    if (cp_equal(reader, "list")) return build_list(ctx, words, file);
    if (cp_equal(reader, "named")) return build_with(ctx, words, file);
    if (cp_equal(reader, "image")) return open_image(ctx, file);
    if (cp_equal(reader, "picture")) return cp_image_read(ctx, file, &(cp_image){0});
    if (cp_equal(reader, "palette")) return cp_vpl_read(ctx, file, (uint32_t[CP_COLORS]){0});
    if (cp_equal(reader, "stream"))
        return cp_unpack(ctx, &(cp_reader){file.content}, cp_in(file.path), &(cp_span){0});
    if (cp_equal(reader, "sfx"))
        return cp_make_sfx(ctx, file, (cp_codec_id)(file.content.size % CP_CODEC_DENSE),
                           &(cp_settings){0}, &(cp_packed){0});
    return convert(ctx, words, file);
}

bool fuzz_target(const char *target, cp_file file)
{
    cp_ctx *ctx = cp_ctx_new();
    file.content.data = cp_copy(ctx, file.content);
    const bool accepted = run(ctx, target, file);
    bool sound = accepted == !ctx->error_count;
    CP_EACH (message, ctx->messages)
        sound = sound && !cp_starts_with(cp_text_span(message->text), "internal fault");
    if (!sound) {
        CP_EACH (message, ctx->messages) fprintf(stderr, "%s\n", message->text);
        abort();
    }
    cp_ctx_free(ctx);
    return accepted;
}
