#include "packer/cli/report_command.h"

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "packer/cli/build_commands.h"
#include "packer/report/html.h"
#include "packer/report/text.h"

static cp_exit run(cp_ctx *ctx, cp_call *call)
{
    const char *path = cp_get_text(&call->settings, "output", NULL);
    const bool as_json = path && cp_path_is(path, ".json"),
               as_text = path && cp_path_is(path, ".txt");
    cp_build *build = cp_build_for(ctx, &call->settings, call->arguments.at[0]);
    build->for_report = true;
    build->wants_previews = path && !as_json && !as_text;
    if (!cp_choose_medium(ctx, build, "cart")) return CP_EXIT_BAD_USAGE;
    const bool ok = cp_build_list(ctx, build, call->arguments.at[0]);
    if (!build->has_blocks) return CP_EXIT_BAD_INPUT;

    const json_t *report = cp_report_model(ctx, build);
    cp_buf file = {0};
    if (build->wants_previews) cp_print_html_report(ctx, &file, report, &build->project);
    if (as_json) cp_json_print(ctx, &file, report);
    if (as_text) cp_print_report(ctx, &file, report);
    if (path) cp_emit(ctx, path, cp_buf_span(file));
    if (cp_get(&call->settings, "json"))
        cp_json_print(ctx, &call->out, report);
    else if (!path)
        cp_print_report(ctx, &call->out, report);
    /* The report of a build that fails is the one that is needed most. */
    if (!ok) cp_commit(ctx);
    return cp_exit_for(ok);
}

const cp_command cp_report_command = {
    .name = "report",
    .arguments = "LIST",
    .summary = "show a list's memory map, sizes and load times",
    .examples = (const char *const[]){"c64pack report project.list --medium disk",
                                      "c64pack report project.list -o report.html", NULL},
    .options = {cp_medium_options, cp_build_options},
    .output = "a web page to write, or a .json or .txt file; else text on standard output",
    .run = run,
};
