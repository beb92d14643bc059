/* sectors.h: choose the sectors of files, at a fixed interleave or for the shortest load. */
#ifndef CP_DISK_SECTORS_H
#define CP_DISK_SECTORS_H

#include "packer/media/disk/timing.h"

/* For each track, a bit for each free sector. */
typedef struct {
    uint32_t free[CP_D64_TRACKS + 1];
} cp_sector_map;

cp_sector_map cp_all_sectors(void);
void cp_take_sector(cp_sector_map *map, cp_d64_place place);
size_t cp_free_sectors(const cp_sector_map *map);

typedef enum {
    CP_NEAR_DIRECTORY, /* track 18, then outwards, then inwards */
    CP_INNERMOST,      /* from track 35 outwards, where sectors load slowest; track 18 last */
} cp_track_order;

/* Lengthens `chain` to `count` sectors. So many must be free. */
void cp_choose_sectors(cp_ctx *ctx, cp_sector_map *map, cp_track_order order, unsigned interleave,
                       size_t count, cp_d64_chain *chain);

typedef struct {
    size_t size;
    const uint32_t *work; /* size + 1 figures: the C64's cycles before it takes each byte */
    cp_d64_chain chain;   /* the result */
} cp_planned_file;

/* Fills the tracks one after the other with `files`, ordering each track's sectors so that loading
 * the files in turn takes least time. Enough sectors must be free. */
void cp_plan_sectors(cp_ctx *ctx, cp_sector_map *map, const cp_disk_model *model,
                     cp_planned_file *files, size_t count);

#endif
