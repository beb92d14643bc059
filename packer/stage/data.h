/* data.h: the stage for plain bytes and text. */
#ifndef CP_DATA_H
#define CP_DATA_H

#include "packer/stage/stage.h"

extern const cp_stage cp_data_stage;

#endif
