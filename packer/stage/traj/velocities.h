/* velocities.h: prepare paths for runtime/traj. docs/runtime/traj.md describes the bytes. */
#ifndef CP_VELOCITIES_H
#define CP_VELOCITIES_H

#include "packer/stage/traj/route.h"

enum { CP_VELOCITIES_ALIGNMENT = 0x100, CP_MAX_VELOCITIES_SIZE = 0xc000 };

/* Appends a path, which has at least one segment, and returns the offset of its header. The
 * buffer may go to the start of any page. */
uint32_t cp_put_velocities(cp_ctx *ctx, cp_buf *out, const cp_route *route);

#endif
