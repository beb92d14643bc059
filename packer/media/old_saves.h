/* old_saves.h: carry a player's saved games from earlier images into a new one. */
#ifndef CP_OLD_SAVES_H
#define CP_OLD_SAVES_H

#include "packer/media/media.h"

/* Adds a save unless one with its key is there already; warns if that one differs. */
void cp_add_old_save(cp_ctx *ctx, cp_old_saves *saves, cp_old_save save);

/* Adds a file's saves, and sets *known to whether some medium stores saves in its kind. */
bool cp_gather_file(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known);
/* Adds the saves of an earlier output, if that file is there. */
bool cp_gather_output(cp_ctx *ctx, const char *path, cp_old_saves *saves);
/* Adds those of content->path, and then those of --keep-saves, whatever its medium. */
bool cp_gather_saves(cp_ctx *ctx, const cp_content *content, cp_old_saves *saves);
/* Adds only the latter. */
bool cp_gather_kept(cp_ctx *ctx, const cp_content *content, cp_old_saves *saves);

/* Sets *found to the old save for an item, or to NULL. Refuses one whose size has changed. */
bool cp_match_save(cp_ctx *ctx, const cp_old_saves *saves, const cp_item *item,
                   const cp_old_save **found);
/* Whether the list still has that save. */
bool cp_is_listed(const cp_content *content, const cp_old_save *save);

/* For an output that cannot hold saves: refuses to overwrite a file that has some. */
bool cp_check_no_saves(cp_ctx *ctx, const char *path);

#endif
