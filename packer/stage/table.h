/* table.h: the stage for computed tables. */
#ifndef CP_TABLE_STAGE_H
#define CP_TABLE_STAGE_H

#include "packer/stage/stage.h"

extern const cp_stage cp_table_stage;

#endif
