/* fast_index.h: the file in which the fastloader's drive code looks an id up. */
#ifndef CP_DISK_FAST_INDEX_H
#define CP_DISK_FAST_INDEX_H

#include "packer/media/disk/code.h"
#include "packer/media/disk/files.h"

enum { CP_LOADS_PER_PAGE = 40 };

/* The loads as the fastloader's index lists them: in the list's order, so that neighbours share a
 * page, and the entries within groups last. */
const cp_script_load **cp_fast_index_order(cp_ctx *ctx, const cp_script *script);
size_t cp_fast_index_size(const cp_script *script);
/* The data files must have their sectors. */
cp_span cp_fast_index(cp_ctx *ctx, const cp_data_files *data, const cp_disk_code *code);

#endif
