#include "packer/build/starter.h"

#include <errno.h>
#include <string.h>

#include "formats/base/file.h"
#include "formats/base/match.h"
#include "formats/base/os.h"
#include "formats/base/path.h"
#include "formats/base/text.h"

/* The Makefile reads this, and so finds c64pack even if it is not on PATH. */
static const char program_note[] = ".c64pack-path";
/* What make would replace or delete, or read in the Makefile's stead. */
static const char *const built[] = {"build", "game.prg", "game.d64", "game.crt", "GNUmakefile"};

static const char *within(cp_ctx *ctx, const char *folder, const char *name)
{
    return cp_format(ctx, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

static bool check_free(cp_ctx *ctx, const char *path)
{
    return !cp_os_name_is_taken(path) || cp_error(ctx, cp_in(path), "this is there already");
}

/* A new repository often has these two, and the game builds without them. */
static bool is_optional(const char *name)
{
    return cp_equal(name, "README.md") || cp_equal(name, ".gitignore");
}

static bool emit_new(cp_ctx *ctx, const char *folder, const char *name, cp_span content)
{
    const char *path = within(ctx, folder, name);
    if (is_optional(name) && cp_os_name_is_taken(path)) {
        cp_info(ctx, cp_in(path), "this is there already, and stays as it is");
        return true;
    }
    cp_emit(ctx, path, content);
    return check_free(ctx, path);
}

static bool emit_templates(cp_ctx *ctx, const char *folder, const char *set)
{
    const char *prefix = cp_format(ctx, "%s/", set);
    bool ok = true;
    for (const cp_file *file = cp_templates; file->path; file++)
        if (cp_starts_with(cp_text_span(file->path), prefix))
            ok &= emit_new(ctx, folder, file->path + strlen(prefix), file->content);
    return ok;
}

bool cp_emit_project(cp_ctx *ctx, const char *folder, const char *language)
{
    if (!*folder) return cp_error(ctx, cp_in(NULL), "the folder's name is empty");
    if (cp_os_name_is_taken(folder) && cp_os_file_type(folder) != CP_FOLDER)
        return cp_error(ctx, cp_in(folder), "this is not a folder");
    bool ok = emit_templates(ctx, folder, "common");
    ok &= emit_templates(ctx, folder, language);
    const char *program = cp_os_program_path(ctx);
    if (program)
        ok &= emit_new(ctx, folder, program_note, cp_text_span(cp_format(ctx, "%s\n", program)));
    for (size_t i = 0; i < CP_COUNT(built); i++)
        ok &= check_free(ctx, within(ctx, folder, built[i]));
    return ok || cp_help(ctx, "nothing was written; name a new folder, or move those away");
}

bool cp_find_library(cp_ctx *ctx, cp_library *out)
{
    static const cp_library layouts[] = {
        {"c64pack.lib", "include"},
        {"../share/c64pack/lib/c64pack.lib", "../share/c64pack/include"},
    };
    const char *program = cp_os_program_path(ctx);
    if (!program)
        return cp_error(ctx, cp_in(NULL), "cannot tell where this program is: %s", strerror(errno));
    for (size_t i = 0; i < CP_COUNT(layouts); i++) {
        out->file = cp_os_real_path(ctx, cp_path_beside(ctx, program, layouts[i].file));
        out->include = cp_os_real_path(ctx, cp_path_beside(ctx, program, layouts[i].include));
        if (cp_os_file_type(out->file) == CP_PLAIN_FILE &&
            cp_os_file_type(out->include) == CP_FOLDER)
            return true;
    }
    cp_error(ctx, cp_in(program), "cannot find c64pack.lib and its include folder");
    return cp_help(ctx, "install all of c64pack: bin/c64pack needs share/c64pack beside bin");
}

static bool emit_copy(cp_ctx *ctx, const char *path, const char *folder)
{
    cp_file file;
    if (!cp_read(ctx, path, cp_in(NULL), &file)) return false;
    cp_emit(ctx, within(ctx, folder, cp_path_name(path)), file.content);
    return true;
}

bool cp_emit_library(cp_ctx *ctx, cp_library library, const char *folder)
{
    const cp_strings headers =
        cp_match(ctx, within(ctx, library.include, "*"), strlen(library.include) + 1);
    bool ok = emit_copy(ctx, library.file, folder);
    CP_EACH (header, headers) ok = ok && emit_copy(ctx, *header, within(ctx, folder, "include"));
    return ok;
}
