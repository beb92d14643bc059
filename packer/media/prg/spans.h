/* spans.h: find RAM for a program's packed strings.
 *
 * Time is counted in packed bytes: the boot's, and then those of the `once` loads in the list's
 * order. Each address dies when something may first write to it, and a page can hold the bytes
 * that are fetched before then. Giving the latest bytes the longest-lived pages is optimal. */
#ifndef CP_PRG_SPANS_H
#define CP_PRG_SPANS_H

#include "packer/media/directory.h"
#include "packer/media/memory.h"

enum { CP_SPAN_SIZE = 4, CP_MAX_SPANS = 63 };

/* From the most that a program can keep to the least. */
typedef enum {
    CP_KEEP_ALL,
    CP_KEEP_LATER_LOADS, /* resident entries load only at the boot */
    CP_KEEP_REPEATED,    /* and `once` loads only until they are overwritten */
    CP_KEEP_NOTHING,     /* for a program with no resident loader */
} cp_keeping;

typedef struct {
    cp_keeping keeping;
    bool whole_pages; /* prefer a whole page that dies to its spare end */
    uint32_t lowest;  /* address for bytes that only the boot reads */
    uint32_t table_size;
    cp_range start_stub;
} cp_span_opts;

/* Bytes of one string that lie together. */
typedef struct {
    uint32_t string, offset;
    cp_range memory;
    uint8_t span; /* its row's offset in the table of spans */
    bool is_kept; /* after the boot, at least for a time */
} cp_piece;

typedef struct {
    uint32_t tables; /* the address of table_size bytes for the directory */
    CP_VEC(cp_piece) pieces;
    cp_ranges spans;
    uint8_t first_once; /* the offset of the first span of a `once` load */
    uint32_t missing;   /* bytes that found no room */
} cp_span_plan;

cp_span_plan cp_plan_spans(cp_ctx *ctx, const cp_content *content, const cp_script *script,
                           cp_span_opts opts);

/* The piece that holds a string's byte, or NULL if the program leaves that string out. */
const cp_piece *cp_piece_at(const cp_span_plan *plan, uint32_t string, uint32_t offset);

/* The offset after the last span of a `once` load that `item` overwrites, or 0. */
uint8_t cp_spans_overwritten(const cp_span_plan *plan, const cp_item *item);

#endif
