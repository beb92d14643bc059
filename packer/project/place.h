/* place.h: give every block that is not pinned an address. */
#ifndef CP_PLACE_H
#define CP_PLACE_H

#include "packer/project/project.h"

/* Nothing goes above `top`. After a failure, which names what is in the way, the blocks of the
 * attempt that came furthest stay placed, for the report. */
bool cp_place_blocks(cp_ctx *ctx, cp_project *project, uint32_t top);

#endif
