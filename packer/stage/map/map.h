/* map.h: the stage for levels. docs/maps.md describes its planes. */
#ifndef CP_MAP_H
#define CP_MAP_H

#include "packer/stage/stage.h"

extern const cp_stage cp_map_stage;

#endif
