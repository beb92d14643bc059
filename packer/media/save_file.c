#include "packer/media/save_file.h"

#include "formats/base/path.h"
#include "packer/media/disk/companion.h"
#include "packer/media/old_saves.h"

bool cp_add_save_file(cp_ctx *ctx, const cp_content *content, const char *suffix,
                      cp_save_writer *write, cp_layout *out)
{
    if (!content->loader.needs.saves) return true;
    cp_file file = {0};
    if (content->path)
        file.path = cp_path_beside(
            ctx, content->path, cp_format(ctx, "%s%s", cp_path_stem(ctx, content->path), suffix));
    cp_old_saves old = {0};
    if (!cp_gather_output(ctx, file.path, &old) || !cp_gather_kept(ctx, content, &old) ||
        !write(ctx, content, &old, &file.content))
        return false;
    CP_PUSH(ctx, out->files, file);
    return true;
}

bool cp_add_save_disk(cp_ctx *ctx, const cp_content *content, cp_layout *out)
{
    return cp_add_save_file(ctx, content, "-saves.d64", cp_disk_companion, out);
}
