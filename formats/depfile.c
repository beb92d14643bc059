#include "formats/depfile.h"

#include <string.h>

#include "formats/base/file.h"
#include "formats/base/os.h"
#include "formats/base/path.h"
#include "formats/base/table.h"
#include "formats/base/text.h"

/* A percent sign needs its backslash only in a target, and a bar only in a prerequisite. */
static bool put_name(cp_ctx *ctx, cp_buf *out, const char *name, bool is_target)
{
    const size_t length = strlen(name);
    if (strpbrk(name, "\n\r\t;") || (length && strchr("\\)", name[length - 1]))) {
        cp_error(ctx, cp_in(name), "make cannot spell this name, so a depfile cannot hold it");
        return cp_help(ctx, "rename it: no semicolon, tab or line break, and no ')' at the end");
    }
    if (name[0] == '~') cp_print(ctx, out, "./");
    size_t backslashes = 0;
    for (const char *at = name; *at; at++) {
        if (strchr(" #:*?[", *at) || *at == (is_target ? '%' : '|'))
            cp_fill(ctx, out, '\\', backslashes + 1);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
        if (*at == '$') cp_put_byte(ctx, out, '$');
        if (*at == '=')
            cp_print(ctx, out, "$(strip =)"); /* a bare one would make the line an assignment */
        else
            cp_put_byte(ctx, out, (uint8_t)*at);
    }
    return true;
}

/* A folder is an input where a wildcard searched it. One that also gets an output would be newer
 * than that output every time. */
static bool gets_an_output(cp_ctx *ctx, const char *input, const char *depfile)
{
    if (cp_os_file_type(input) != CP_FOLDER) return false;
    const char *folder = cp_os_file_identity(ctx, input);
    bool gets = cp_equal(folder, cp_os_file_identity(ctx, cp_path_beside(ctx, depfile, ".")));
    CP_EACH (output, ctx->outputs)
        gets |= cp_equal(folder, cp_os_file_identity(ctx, cp_path_beside(ctx, output->path, ".")));
    return gets;
}

bool cp_emit_depfile(cp_ctx *ctx, const char *path)
{
    cp_buf out = {0}, empty_rules = {0};
    CP_EACH (output, ctx->outputs) {
        if (out.size) cp_put_byte(ctx, &out, ' ');
        if (!put_name(ctx, &out, output->path, true)) return false;
    }
    /* A command that only prints has the depfile itself to keep up to date. */
    if (!out.size && !put_name(ctx, &out, path, true)) return false;
    cp_put_byte(ctx, &out, ':');

    cp_table seen = {0};
    for (size_t i = 0; i < ctx->inputs.count; i++) {
        const char *input = ctx->inputs.at[i].path;
        if (cp_table_add(ctx, &seen, cp_text_span(input), i) != i) continue;
        if (gets_an_output(ctx, input, path)) continue;
        cp_print(ctx, &out, " \\\n  ");
        if (!put_name(ctx, &out, input, false)) return false;
        put_name(ctx, &empty_rules, input, true);
        cp_print(ctx, &empty_rules, ":\n");
    }
    cp_print(ctx, &out, "\n\n%s", cp_buf_text(ctx, &empty_rules));
    cp_emit(ctx, path, cp_buf_span(out));
    return true;
}
