/* work.h: when the loader takes each byte of a string, found by running it on the CPU core. */
#ifndef CP_DISK_WORK_H
#define CP_DISK_WORK_H

#include "packer/media/script.h"

/* Returns, for each string, its size + 1 figures: the cycles spent before each byte is taken, and
 * in all. They leave out the medium's own time. */
const uint32_t **cp_disk_measure_work(cp_ctx *ctx, const cp_loader_image *loader,
                                      const cp_script *script);

#endif
