/* save_file.h: the file beside an output that holds its saves: an EEPROM's image, or a disk. */
#ifndef CP_SAVE_FILE_H
#define CP_SAVE_FILE_H

#include "packer/media/media.h"

typedef bool cp_save_writer(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                            cp_span *image);

/* If the list has saves, adds the file named like the output but ending in `suffix`. It keeps the
 * saves that it has, and gets those of --keep-saves. */
bool cp_add_save_file(cp_ctx *ctx, const cp_content *content, const char *suffix,
                      cp_save_writer *write, cp_layout *out);
bool cp_add_save_disk(cp_ctx *ctx, const cp_content *content, cp_layout *out);

#endif
