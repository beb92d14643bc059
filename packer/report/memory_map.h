/* memory_map.h: the report's maps of who has which addresses. */
#ifndef CP_MEMORY_MAP_H
#define CP_MEMORY_MAP_H

#include "packer/project/project.h"

/* Adds "memory", the whole RAM with each slot as the addresses that its groups ever take;
 * "slots", with a map of those addresses for each group; and "elsewhere", for blocks outside RAM.
 */
void cp_add_memory_maps(cp_ctx *ctx, const cp_project *project, json_t *report);

#endif
