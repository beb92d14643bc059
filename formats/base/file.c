#include "formats/base/file.h"

#include <errno.h>
#include <string.h>

#include "formats/base/os.h"
#include "formats/base/path.h"
#include "formats/base/table.h"

/* Returns 0 or an errno value. */
static int slurp(cp_ctx *ctx, const char *path, cp_span *content)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) return errno;
    cp_buf bytes = {0};
    for (size_t step = 4096; bytes.size <= CP_MAX_FILE_SIZE && !feof(stream) && !ferror(stream);) {
        bytes.data = cp_reserve(ctx, bytes.data, &bytes.capacity, bytes.size + step + 1, 1);
        bytes.size += fread(bytes.data + bytes.size, 1, step, stream);
        step = CP_MIN(bytes.size, CP_MAX_FILE_SIZE + 1 - bytes.size);
    }
    const int error = ferror(stream) ? errno : bytes.size > CP_MAX_FILE_SIZE ? EFBIG : 0;
    fclose(stream);
    cp_buf_text(ctx, &bytes);
    *content = cp_buf_span(bytes);
    return error;
}

bool cp_read(cp_ctx *ctx, const char *path, cp_place named_at, cp_file *file)
{
    *file = (cp_file){.path = path};
    const int error = slurp(ctx, path, &file->content);
    if (!error) {
        CP_PUSH(ctx, ctx->inputs, *file);
        return true;
    }
    const char *cause =
        error == EFBIG ? cp_format(ctx, "it is over the limit of %d MB", CP_MAX_FILE_SIZE >> 20)
                       : strerror(error);
    if (named_at.file) return cp_error(ctx, named_at, "cannot read %s: %s", path, cause);
    return cp_error(ctx, cp_in(path), "cannot read the file: %s", cause);
}

bool cp_peek(cp_ctx *ctx, const char *path, cp_span *content)
{
    return cp_os_file_type(path) == CP_PLAIN_FILE && slurp(ctx, path, content) == 0;
}

void cp_emit(cp_ctx *ctx, const char *path, cp_span content)
{
    CP_PUSH(ctx, ctx->outputs, (cp_file){path, content});
}

static bool check_targets(cp_ctx *ctx)
{
    cp_table inputs = {0}, outputs = {0};
    CP_EACH (input, ctx->inputs) {
        const char *identity = cp_os_file_identity(ctx, input->path);
        if (identity) cp_table_add(ctx, &inputs, cp_text_span(identity), 0);
    }
    for (size_t i = 0; i < ctx->outputs.count; i++) {
        const char *path = ctx->outputs.at[i].path;
        const cp_file_type type = cp_os_file_type(path);
        if (type == CP_DEVICE) continue;
        if (type == CP_FOLDER) return cp_error(ctx, cp_in(path), "cannot write: it is a folder");
        const char *identity = cp_os_file_identity(ctx, path);
        size_t unused = 0;
        if (identity && cp_table_find(&inputs, cp_text_span(identity), &unused)) {
            cp_error(ctx, cp_in(path), "the output would overwrite an input");
            return cp_help(ctx, "give the output another name with -o");
        }
        if (cp_table_add(ctx, &outputs, cp_text_span(path), i) != i)
            return cp_error(ctx, cp_in(path), "two outputs have this name");
    }
    return true;
}

static void make_folders_for(cp_ctx *ctx, const char *path)
{
    for (const char *slash = path; *slash && (slash = strpbrk(slash + 1, cp_os_separators));)
        cp_os_make_folder(cp_format(ctx, "%.*s", (int)(slash - path), path));
}

static bool write_and_close(FILE *stream, cp_span content)
{
    if (!stream) return false;
    const bool written = !content.size || fwrite(content.data, content.size, 1, stream) == 1;
    return fclose(stream) == 0 && written;
}

typedef CP_VEC(cp_renaming) renamings;

static bool stage(cp_ctx *ctx, cp_file output, renamings *staged)
{
    cp_span old = {0};
    if (cp_os_file_type(output.path) == CP_DEVICE ||
        (cp_peek(ctx, output.path, &old) && cp_span_equal(old, output.content)))
        return true;

    make_folders_for(ctx, output.path);
    const char *target = cp_os_real_path(ctx, output.path);
    for (unsigned attempt = 0;; attempt++) {
        const char *temporary = cp_format(ctx, "%s.%u-%u.tmp", target, cp_os_process_id(), attempt);
        FILE *stream = cp_os_create(temporary);
        if (!stream && errno == EEXIST) continue;
        if (stream) CP_PUSH(ctx, *staged, (cp_renaming){temporary, target});
        return write_and_close(stream, output.content);
    }
}

static bool cannot_write(cp_ctx *ctx, const char *path, int cause)
{
    return cp_error(ctx, cp_in(path), "cannot write: %s", strerror(cause));
}

static void write_files(void *context)
{
    cp_ctx *ctx = context;
    renamings staged = {0};
    bool has_failed = false;
    CP_EACH (output, ctx->outputs)
        if (!has_failed && !stage(ctx, *output, &staged))
            has_failed = !cannot_write(ctx, output->path, errno);
    if (!has_failed && cp_os_replace_all(staged.at, staged.count)) return;
    const int cause = errno;
    CP_EACH (file, staged) {
        if (!has_failed && cp_os_name_is_taken(file->from))
            has_failed = !cannot_write(ctx, file->to, cause);
        remove(file->from);
    }
}

/* A pipe may block for good, so these are written while Ctrl-C still works. */
static bool write_devices(cp_ctx *ctx)
{
    CP_EACH (output, ctx->outputs)
        if (cp_os_file_type(output->path) == CP_DEVICE &&
            !write_and_close(fopen(output->path, "wb"), output->content))
            return cannot_write(ctx, output->path, errno);
    return true;
}

bool cp_commit(cp_ctx *ctx)
{
    const size_t earlier_errors = ctx->error_count;
    if (check_targets(ctx) && write_devices(ctx)) {
        /* Only a set of files can be mixed with another run's. */
        const char *first = ctx->outputs.count > 1 ? ctx->outputs.at[0].path : NULL;
        if (first) make_folders_for(ctx, first);
        cp_os_undisturbed(first ? cp_path_beside(ctx, first, ".") : NULL, write_files, ctx);
    }
    ctx->outputs.count = 0;
    return ctx->error_count == earlier_errors;
}
