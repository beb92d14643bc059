/* loader_room.h: what the list asks of the loader, and room for it among the entries. */
#ifndef CP_LOADER_ROOM_H
#define CP_LOADER_ROOM_H

#include "packer/build/build.h"

/* The codecs that an entry may be packed with, a bit for each cp_codec_id. */
uint32_t cp_entry_codecs(const cp_entry *entry, cp_thrift thrift);
/* Sets what the loader needs and whether it stays, and if so adds its blocks to the entries'. */
bool cp_add_loader(cp_ctx *ctx, cp_build *build);
/* Places all blocks at or below `top`, with a smaller loader if only that fits. */
bool cp_place_with_loader(cp_ctx *ctx, cp_build *build, uint32_t top);

#endif
