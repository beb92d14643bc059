/* damage.h: seeded changes to a file that mostly keep it readable enough to get past its syntax. */
#ifndef CP_DAMAGE_H
#define CP_DAMAGE_H

#include "formats/base/bytes.h"

/* A copy of `whole` with one change: a cut, a byte, a number, a word or a line. */
cp_span damaged(cp_ctx *ctx, cp_span whole, uint64_t *seed);

#endif
