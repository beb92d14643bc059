/* relocate.h: move a tune's code and zero page, and prove that it still plays the same. */
#ifndef CP_RELOCATE_H
#define CP_RELOCATE_H

#include "packer/stage/song/audition.h"

typedef struct {
    int32_t at;        /* the new load address, or -1 to stay */
    int32_t zero_page; /* where the tune's zero page is packed, or -1 */
    cp_place place;
} cp_relocation;

/* Code moves by whole pages, which keeps its timing; zeros fill the gap from `at` to its start.
 * `heard` is the tune's audition. Both are replaced, and only if the moved tune has made the
 * same writes to the chips in every call. */
bool cp_relocate(cp_ctx *ctx, const cp_relocation *to, cp_psid *tune, cp_audition *heard);

#endif
