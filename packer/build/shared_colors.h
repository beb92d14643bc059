/* shared_colors.h: settle the sprite colours that entries chose each for themselves. */
#ifndef CP_SHARED_COLORS_H
#define CP_SHARED_COLORS_H

#include "packer/build/build.h"

/* If the entries' demands disagree, converts those that had a choice again, with a pair of colours
 * that suits all. Changes nothing if there is no such pair. */
void cp_agree_on_shared_colors(cp_ctx *ctx, cp_build *build);

#endif
