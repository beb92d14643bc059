#include "packer/cli/stage_command.h"

#include "formats/base/path.h"
#include "packer/build/single.h"

static cp_exit run(cp_ctx *ctx, cp_call *call)
{
    const char *source = call->arguments.at[0];
    const cp_single single = {
        .stage = cp_stage_find(call->command->name),
        .source = source,
        .settings = call->settings,
        .output = cp_get_text(&call->settings, "output", NULL),
    };
    json_t *meta = NULL;
    if (!cp_build_single(ctx, &single, &meta)) return CP_EXIT_BAD_INPUT;
    if (cp_get(&call->settings, "json")) cp_json_print(ctx, &call->out, meta);
    return CP_EXIT_DONE;
}

cp_command cp_stage_command(cp_ctx *ctx, const cp_stage *stage)
{
    cp_strings extensions = {0};
    for (size_t i = 0; stage->exports && stage->exports[i]; i++)
        CP_PUSH(ctx, extensions, stage->exports[i]);
    CP_PUSH(ctx, extensions, ".png");
    CP_PUSH(ctx, extensions, ".prg");
    CP_PUSH(ctx, extensions, NULL);
    return (cp_command){
        .name = stage->name,
        .arguments = "SOURCE",
        .summary = stage->summary,
        .examples = stage->examples,
        .options = {stage->options},
        .output =
            cp_format(ctx, "the planes' prefix, or a %s file", cp_join_choices(ctx, extensions.at)),
        .run = run,
    };
}
