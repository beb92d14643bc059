/* img.h: the stage for pictures. */
#ifndef CP_IMG_H
#define CP_IMG_H

#include "packer/stage/stage.h"

extern const cp_stage cp_img_stage;

#endif
