/* link.h: link the embedded runtime modules for given addresses, as ld65 would.
 *
 * Each runtime/.../NAME.s is the module NAME. An import is met by the given symbols, else by a
 * module of the link, else by pulling in the only module that exports it. */
#ifndef CP_LINK_H
#define CP_LINK_H

#include "formats/base/text.h"

typedef struct {
    const char *name;
    int32_t value;
} cp_symbol;

typedef CP_VEC(cp_symbol) cp_symbols;

/* Segments that run somewhere else than the main area: drive code, stubs, run-once code. */
typedef struct {
    const char *segment;
    uint32_t address;
} cp_link_area;

typedef struct {
    const char *const *modules; /* NULL-ended; the first one's code comes first */
    uint32_t address;
    uint32_t zero_page; /* where the segment ZEROPAGE starts */
    cp_symbols symbols;
    const cp_link_area *areas; /* ended by {0}; may be NULL */
    /* Only measures: imports that nothing meets count as 0, and neither ranges nor assertions
     * are checked. */
    bool measure;
    cp_place place; /* of any error */
} cp_link_opts;

/* The main area holds STARTUP, CODE, RODATA and DATA, then all other segments that have no area
 * of their own, and last those that end in BSS. For each segment S there are __S_RUN__ and
 * __S_SIZE__. */
typedef struct {
    cp_span bytes;      /* the main area without BSS */
    uint32_t size;      /* with BSS */
    uint32_t alignment; /* the size is the same at any multiple of this */
    uint32_t zero_page_size;
    cp_span *areas; /* the bytes of each of the options' areas */
    cp_symbols exports;
    cp_strings modules; /* those named and those pulled in */
} cp_linked;

/* A failed link-time .assert is an error with that assertion's text. */
bool cp_link(cp_ctx *ctx, const cp_link_opts *opts, cp_linked *out);

/* The value of a symbol, or -1 if there is none. */
int32_t cp_symbol_value(const cp_symbols *symbols, const char *name);

#endif
