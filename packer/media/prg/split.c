#include "packer/media/prg/split.h"

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "packer/media/disk/code.h"
#include "packer/media/disk/kernal_index.h"
#include "packer/media/disk/predict.h"
#include "packer/media/disk/saves.h"
#include "packer/media/prg/packed.h"

/* Tools that copy files to a disk, and drives that read a folder, take small letters for these. */
static const char *path_of(cp_ctx *ctx, const char *program, size_t number)
{
    const char *name = cp_lower_case(ctx, cp_copy(ctx, cp_disk_file_name(ctx, number)));
    return program ? cp_path_beside(ctx, program, name) : name;
}

/* All sides count as one. */
static bool add_files(cp_ctx *ctx, const cp_content *content, cp_script *script, cp_layout *out)
{
    CP_EACH (string, script->strings) string->side = 0;
    cp_data_files *data = CP_NEW(ctx, cp_data_files, 1);
    data->script = script;
    cp_disk_share_files(ctx, data, CP_MAX_DATA_FILES, SIZE_MAX);
    if (data->count > CP_MAX_DATA_FILES)
        return cp_error(ctx, content->place, "the entries need more than %d files of 64 KB",
                        CP_MAX_DATA_FILES);
    if (!cp_disk_fill_files(ctx, data)) return false;
    for (unsigned i = 0; i <= cp_disk_index_mask(script->loads.count); i++)
        CP_PUSH(ctx, out->files,
                (cp_file){path_of(ctx, content->path, i), cp_kernal_index(ctx, data, i)});
    for (size_t i = 0; i < data->count; i++)
        CP_PUSH(ctx, out->files,
                (cp_file){path_of(ctx, content->path, CP_MAX_INDEX_FILES + i), data->contents[i]});
    cp_predict_kernal_loads(data);
    return true;
}

/* The boot has a loader of its own, which reads RAM and is not kept. */
static bool pack_boot(cp_ctx *ctx, const cp_content *content, const cp_loader_image *loader,
                      cp_prg_image *image, cp_layout *layout)
{
    cp_content boot = *content;
    CP_PUSH(ctx, boot.also_taken, content->loader.memory);
    CP_PUSH(ctx, boot.also_taken, content->loader.zero_page);
    boot.loader = (cp_loader){0};
    CP_PUSH(ctx, image->parts, (cp_prg){(uint16_t)loader->address, loader->bytes});
    return cp_prg_pack(ctx, &boot, loader, image, &layout->excess);
}

bool cp_split_pack(cp_ctx *ctx, cp_content *content, cp_prg_image *image, cp_layout *layout)
{
    cp_link_opts link = {.place = content->place};
    cp_disk_kernal_symbols(ctx, content, &link.symbols);
    cp_loader_image loader;
    cp_script script;
    const cp_script_opts opts = {&loader, cp_disk_describe_save};
    return cp_loader_settle(ctx, content, NULL) &&
           cp_loader_link(ctx, &content->loader, &cp_disk_kernal_loader, link, &loader) &&
           pack_boot(ctx, content, &loader, image, layout) &&
           cp_script_write(ctx, content, &opts, &script) &&
           add_files(ctx, content, &script, layout);
}

bool cp_split_read(cp_ctx *ctx, const char *path, cp_stored *out)
{
    cp_d64 folder = {0};
    for (size_t i = 0; i < CP_MAX_INDEX_FILES + CP_MAX_DATA_FILES; i++) {
        cp_d64_file file = {cp_disk_file_name(ctx, i), CP_D64_PRG};
        if (!cp_peek(ctx, path_of(ctx, path, i), &file.content)) continue;
        CP_PUSH(ctx, file.chain, (cp_d64_place){0}); /* without one, it is directory art */
        CP_PUSH(ctx, folder.files, file);
    }
    return cp_read_kernal_index(ctx, &folder, cp_in(path), out);
}
