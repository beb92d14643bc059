#include "packer/media/old_saves.h"

#include "formats/base/file.h"
#include "packer/media/script.h"

static const cp_old_save *find_key(const cp_old_saves *saves, uint32_t key)
{
    CP_EACH (save, *saves)
        if (save->key == key) return save;
    return NULL;
}

void cp_add_old_save(cp_ctx *ctx, cp_old_saves *saves, cp_old_save save)
{
    const cp_old_save *earlier = find_key(saves, save.key);
    if (!earlier) {
        CP_PUSH(ctx, *saves, save);
    } else if (!cp_equal(earlier->path, save.path) && !cp_span_equal(earlier->bytes, save.bytes)) {
        cp_warning(ctx, cp_in(save.path), "a save is not carried over, since %s has its own",
                   earlier->path);
        cp_help(ctx, "to have this one, delete %s first", earlier->path);
    }
}

bool cp_gather_file(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known)
{
    *known = false;
    for (const cp_medium *const *medium = cp_media; *medium; medium++)
        if ((*medium)->saves_in && !(*medium)->saves_in(ctx, file, saves, known)) return false;
    return true;
}

bool cp_gather_output(cp_ctx *ctx, const char *path, cp_old_saves *saves)
{
    cp_file file = {path};
    bool known = false;
    return !path || !cp_peek(ctx, path, &file.content) || cp_gather_file(ctx, file, saves, &known);
}

bool cp_gather_kept(cp_ctx *ctx, const cp_content *content, cp_old_saves *saves)
{
    cp_file file = {cp_get_text(&content->settings, "keep-saves", NULL)};
    bool known = false;
    if (!file.path) return true;
    /* It is no input: it may be the output itself, and playing it should not start a rebuild. */
    if (!cp_peek(ctx, file.path, &file.content))
        return cp_error(ctx, cp_in(file.path), "cannot read the saves to keep");
    if (!cp_gather_file(ctx, file, saves, &known)) return false;
    if (known) return true;
    cp_error(ctx, cp_in(file.path), "this kind of file holds no saves");
    return cp_help(ctx, "name an EasyFlash image, a disk, or the EEPROM image of a GMod2");
}

bool cp_gather_saves(cp_ctx *ctx, const cp_content *content, cp_old_saves *saves)
{
    return cp_gather_output(ctx, content->path, saves) && cp_gather_kept(ctx, content, saves);
}

bool cp_match_save(cp_ctx *ctx, const cp_old_saves *saves, const cp_item *item,
                   const cp_old_save **found)
{
    const uint32_t size = item->range.end - item->range.start;
    *found = find_key(saves, cp_save_key(item));
    if (!*found || (*found)->bytes.size == size) return true;
    cp_error(ctx, item->place, "%s holds a save '%s' of %zu bytes, and this one has %u",
             (*found)->path, item->name, (*found)->bytes.size, size);
    return cp_help(ctx, "give the new save another name, or delete that file");
}

bool cp_is_listed(const cp_content *content, const cp_old_save *save)
{
    CP_EACH (item, content->items)
        if (item->kind == CP_ITEM_SAVE && cp_save_key(item) == save->key) return true;
    return false;
}

bool cp_check_no_saves(cp_ctx *ctx, const char *path)
{
    cp_old_saves saves = {0};
    if (!cp_gather_output(ctx, path, &saves)) return false;
    if (!saves.count) return true;
    cp_error(ctx, cp_in(path), "this file holds saved games, which the new one could not");
    return cp_help(ctx, "rename it, and name it with --keep-saves");
}
