/* filter.h: reorderings that help the codec, and that the loader undoes in place. They are for a
 * bitmap of 40x25 cells; docs/pictures.md describes them. */
#ifndef CP_FILTER_H
#define CP_FILTER_H

#include "formats/base/bytes.h"

/* Images store these numbers, and runtime/loader/filters/unfilter.s knows them. */
typedef enum {
    CP_FILTER_NONE,
    CP_FILTER_COLUMNS,      /* 40 columns of 200 bytes */
    CP_FILTER_HALF_COLUMNS, /* 80 columns of 100 bytes, each with two rows of half a cell */
    CP_FILTER_COUNT
} cp_filter_id;

enum { CP_FILTER_PLANE_SIZE = 8000, CP_HALF_CELL = 4 };

/* By cp_filter_id, NULL-ended. */
extern const char *const cp_filter_names[CP_FILTER_COUNT + 1];

/* Returns a plane in the order in which it is packed. Unless the filter is CP_FILTER_NONE, the
 * plane has CP_FILTER_PLANE_SIZE bytes. */
cp_span cp_filter_apply(cp_ctx *ctx, cp_filter_id filter, cp_span plane);
/* What the module unfilter takes. Page crossings make that vary by a few per cent. */
uint32_t cp_filter_cycles(cp_filter_id filter);

/* A filter piece by piece: it recodes a cell's eight bytes, and puts each half somewhere. */
void cp_filter_cell(cp_filter_id filter, const uint8_t *cell, uint8_t *recoded);
size_t cp_filter_place(cp_filter_id filter, size_t cell, size_t half);

#endif
