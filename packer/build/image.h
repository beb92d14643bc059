/* image.h: pack a build's content, choose among codecs, and have the medium lay it out. */
#ifndef CP_IMAGE_H
#define CP_IMAGE_H

#include "packer/build/build.h"

/* Packs every stream, on all cores and through the cache. With codec=auto a stream gets the
 * codec that loads fastest. */
bool cp_pack_content(cp_ctx *ctx, cp_build *build);
/* Where the medium or the budget would be too small, codec=auto trades time for bytes. */
bool cp_lay_out(cp_ctx *ctx, cp_build *build);

#endif
