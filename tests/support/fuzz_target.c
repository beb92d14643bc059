#include "tests/support/fuzz_target.h"

#include <stdio.h>
#include <stdlib.h>

#include "packer/build/build.h"
#include "packer/media/inspect.h"
#include "packer/media/sfx/sfx.h"
#include "packer/project/list.h"

static bool convert(cp_ctx *ctx, const cp_stage *stage, cp_file file)
{
    cp_request request = {"asset", file, .place = cp_in(file.path), .wants_preview = true};
    cp_batch batch = {0};
    CP_PUSH(ctx, batch.requests, &request);
    return stage->convert(ctx, &batch);
}

static bool run(cp_ctx *ctx, const char *target, cp_file file)
{
    if (cp_equal(target, "stream"))
        return cp_unpack(ctx, &(cp_reader){file.content}, cp_in(file.path), &(cp_span){0});
    if (cp_equal(target, "image")) return cp_inspect(ctx, file, &(cp_listing){0});
    if (cp_equal(target, "sfx"))
        return cp_make_sfx(ctx, file, (cp_codec_id)(file.content.size % CP_CODEC_DENSE),
                           &(cp_settings){0}, &(cp_packed){0});
    if (!cp_equal(target, "list")) return convert(ctx, cp_stage_find(target), file);
    cp_build build = {.threads = 1};
    return cp_read_list(ctx, file, &(cp_medium_line){0}, &build.project) &&
           cp_build_project(ctx, &build);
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
