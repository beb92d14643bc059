/* kernal_index.h: the files in which the KERNAL loader looks an id up. */
#ifndef CP_DISK_KERNAL_INDEX_H
#define CP_DISK_KERNAL_INDEX_H

#include "packer/media/disk/files.h"
#include "packer/media/stored.h"

enum { CP_INDEX_RECORD_SIZE = 5 };

/* The bits of an id that are the number of its index file. */
unsigned cp_disk_index_mask(size_t load_count);
size_t cp_kernal_index_size(const cp_script *script, unsigned number);
cp_span cp_kernal_index(cp_ctx *ctx, const cp_data_files *data, unsigned number);
/* Finds the loads of an image through that index. */
bool cp_read_kernal_index(cp_ctx *ctx, const cp_d64 *disk, cp_place place, cp_stored *out);

#endif
