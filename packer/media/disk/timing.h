/* timing.h: a model of the fastloader, the turning disk and the decoding C64. Times are in
 * microseconds, which are the drive's cycles. It mirrors runtime/loader/disk/drive/stream.inc. */
#ifndef CP_DISK_TIMING_H
#define CP_DISK_TIMING_H

#include "formats/base/c64.h"
#include "formats/d64.h"

/* The most that may be left of a sector when the next is read, with some room to spare. */
enum { CP_PLANNED_BACKLOG = 152 };

typedef struct {
    uint32_t margin; /* the drive's, in 256 microseconds */
    uint32_t pace;   /* microseconds for 1,024 cycles of the loader's work */
    uint32_t slack;  /* to allow where the drive does not watch the time itself */
    uint32_t angle[CP_D64_TRACKS + 1][CP_D64_MAX_SECTORS]; /* when in a turn each header comes */
    uint32_t read_time[CP_D64_TRACKS + 1];
} cp_disk_model;

/* What the drive keeps in hand before a sector is due, in 256 microseconds. */
unsigned cp_disk_drive_margin(unsigned busy_percent);
/* For laying out a game that takes up to `busy_percent` of each frame while it loads. */
cp_disk_model cp_disk_cautious_model(unsigned busy_percent);
/* For predicting how that disk loads with only a short interrupt running. */
cp_disk_model cp_disk_likely_model(unsigned busy_percent);

/* The moment when the drive has read a sector. */
typedef struct {
    int64_t now;
    int64_t ask; /* when the C64 is ready for more */
    cp_d64_place place;
    const uint32_t *work; /* at the first byte not sent: the C64's cycles up to each byte */
    uint32_t backlog, pending;
} cp_disk_moment;

/* Starts a load at the time `from->ask`: `size` bytes of the sector at `place` are wanted. */
cp_disk_moment cp_disk_begin(const cp_disk_model *model, const cp_disk_moment *from,
                             cp_d64_place place, const uint32_t *work, unsigned size);
/* Goes on to the next sector of the same load, of which `size` bytes are wanted. */
cp_disk_moment cp_disk_continue(const cp_disk_model *model, const cp_disk_moment *from,
                                cp_d64_place place, unsigned size);
/* Sends all that has been read. The load is over at the result's `ask`. */
cp_disk_moment cp_disk_finish(const cp_disk_model *model, const cp_disk_moment *from);
/* Reads a sector for the drive's own use, such as a page of the index. */
cp_disk_moment cp_disk_visit(const cp_disk_model *model, const cp_disk_moment *from,
                             cp_d64_place place);

/* The whole sectors that pass in the time that one takes to load, if the C64 spends `work` cycles
 * on its bytes. */
unsigned cp_disk_stride(const cp_disk_model *model, unsigned track, uint64_t work);

#endif
