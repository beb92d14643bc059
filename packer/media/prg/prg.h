/* prg.h: the medium of one program file. */
#ifndef CP_MEDIA_PRG_H
#define CP_MEDIA_PRG_H

#include "packer/media/media.h"

extern const cp_medium cp_program;

#endif
