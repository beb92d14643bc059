/* predict.h: set the items' load times, for a game that loads them in the list's order, each
 * straight after the one before. An entry of a group counts as loaded in its group's place. */
#ifndef CP_DISK_PREDICT_H
#define CP_DISK_PREDICT_H

#include "packer/media/disk/files.h"

/* `index` is the chain of the fastloader's index file. */
void cp_predict_fast_loads(cp_ctx *ctx, const cp_data_files *data, const cp_disk_model *model,
                           const cp_d64_chain *index);
void cp_predict_kernal_loads(const cp_data_files *data);

/* About what a stream adds to a load, in cycles. */
uint64_t cp_disk_stream_cycles(const cp_packed *packed, bool fast);

#endif
