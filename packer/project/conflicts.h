/* conflicts.h: find what can be in memory together and does not get on. */
#ifndef CP_CONFLICTS_H
#define CP_CONFLICTS_H

#include "packer/project/project.h"

/* Reports and marks placed blocks that share an address. */
bool cp_check_overlaps(cp_ctx *ctx, const cp_project *project);
/* Reports assets whose demands differ. */
bool cp_check_demands(cp_ctx *ctx, const cp_project *project);

#endif
