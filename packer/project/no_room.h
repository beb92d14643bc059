/* no_room.h: say why a block found no room. */
#ifndef CP_NO_ROOM_H
#define CP_NO_ROOM_H

#include "packer/project/space.h"

enum { CP_MAX_ZONES = 4 };

typedef struct {
    const cp_block *block;
    cp_range zones[CP_MAX_ZONES]; /* where it could have gone; some may be empty */
} cp_no_room;

/* Reports the shortfall, and what is in the way of the best place. Returns false. */
bool cp_report_no_room(cp_ctx *ctx, const cp_project *project, const cp_space *space,
                       const cp_no_room *failure);

#endif
