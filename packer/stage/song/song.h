/* song.h: the stage for tunes, JSON songs and sound effects. */
#ifndef CP_SONG_H
#define CP_SONG_H

#include "packer/stage/stage.h"

extern const cp_stage cp_song_stage;

#endif
