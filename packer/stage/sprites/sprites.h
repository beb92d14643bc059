/* sprites.h: the stage for sprite sheets and sprite editors' files. */
#ifndef CP_SPRITES_H
#define CP_SPRITES_H

#include "packer/stage/stage.h"

extern const cp_stage cp_sprites_stage;

#endif
