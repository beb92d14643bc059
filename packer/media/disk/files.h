/* files.h: a side's strings as data files. */
#ifndef CP_DISK_FILES_H
#define CP_DISK_FILES_H

#include "packer/media/disk/sectors.h"
#include "packer/media/script.h"

enum { CP_MAX_INDEX_FILES = 8, CP_MAX_DATA_FILES = 128 - CP_MAX_INDEX_FILES };

/* What an index has for a load on another side, plus that side from 0. */
enum { CP_ERROR_FIRST_SIDE = 17 };

typedef struct {
    uint32_t file, offset;
} cp_string_home;

typedef struct {
    const cp_script *script;
    unsigned side;
    size_t count, blocks;
    cp_planned_file files[CP_MAX_DATA_FILES];
    cp_span contents[CP_MAX_DATA_FILES];
    cp_string_home *homes; /* for each string that is on this side */
} cp_data_files;

static inline unsigned cp_side_of(const cp_data_files *data, const cp_script_load *load)
{
    return data->script->strings.at[load->string].side;
}

/* Gives each string of the side its own file, or joins neighbours, the smallest first, until there
 * are at most `names` files of at most `blocks` together. If that cannot be, all are joined. */
void cp_disk_share_files(cp_ctx *ctx, cp_data_files *data, size_t names, size_t blocks);
/* Fills the files in. Each ends with a spare byte, since the loader reads one ahead. */
bool cp_disk_fill_files(cp_ctx *ctx, cp_data_files *data);
/* Then adds their work, from that of each string. */
void cp_disk_fill_work(cp_ctx *ctx, cp_data_files *data, const uint32_t *const *work);

/* Files 0 and up are the KERNAL loader's index, and from CP_MAX_INDEX_FILES on data. */
cp_span cp_disk_file_name(cp_ctx *ctx, size_t number);

#endif
