/* ids.h: number the entries and groups. */
#ifndef CP_IDS_H
#define CP_IDS_H

#include "packer/project/project.h"

/* A slot's groups get consecutive ids in list order, and so do the saves of one entry. A pinned
 * id takes the groups around it along, as far as those ids are free. */
bool cp_assign_ids(cp_ctx *ctx, cp_project *project);

/* How many ids an entry has: none for a reserve, and count= for a save. */
uint32_t cp_id_count(const cp_entry *entry);

#endif
