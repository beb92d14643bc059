/* files.h: a side's strings as data files, and the two indexes that find an id in them. */
#ifndef CP_DISK_FILES_H
#define CP_DISK_FILES_H

#include "packer/media/disk/code.h"
#include "packer/media/disk/sectors.h"
#include "packer/media/script.h"
#include "packer/media/stored.h"

enum { CP_MAX_INDEX_FILES = 8, CP_MAX_DATA_FILES = 128 - CP_MAX_INDEX_FILES };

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

/* Gives each string of the side its own file, or joins neighbours, the smallest first, until there
 * are at most `names` files of at most `blocks` together. If that cannot be, all are joined. */
void cp_disk_share_files(cp_ctx *ctx, cp_data_files *data, size_t names, size_t blocks);
/* Fills the files in. Each ends with a spare byte, since the loader reads one ahead. */
bool cp_disk_fill_files(cp_ctx *ctx, cp_data_files *data);
/* Then adds their work, from that of each string. */
void cp_disk_fill_work(cp_ctx *ctx, cp_data_files *data, const uint32_t *const *work);

/* Files 0 and up are the KERNAL loader's index, and from CP_MAX_INDEX_FILES on data. */
cp_span cp_disk_file_name(cp_ctx *ctx, size_t number);

unsigned cp_disk_index_mask(size_t load_count);
size_t cp_kernal_index_size(const cp_script *script, unsigned number);
cp_span cp_kernal_index(cp_ctx *ctx, const cp_data_files *data, unsigned number);
/* Finds the loads of an image through that index. */
bool cp_read_kernal_index(cp_ctx *ctx, const cp_d64 *disk, cp_place place, cp_stored *out);

enum { CP_LOADS_PER_PAGE = 40 };

/* The loads as the fastloader's index lists them: in the list's order, so that neighbours share a
 * page, and the entries within groups last. */
const cp_script_load **cp_fast_index_order(cp_ctx *ctx, const cp_script *script);
size_t cp_fast_index_size(const cp_script *script);
/* The data files must have their sectors. */
cp_span cp_fast_index(cp_ctx *ctx, const cp_data_files *data, const cp_disk_code *code);

#endif
