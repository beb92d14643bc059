/* content.h: what a placed project gives a medium to store. */
#ifndef CP_CONTENT_H
#define CP_CONTENT_H

#include "packer/build/build.h"

/* Sets the build's content, with streams that are not packed yet. */
void cp_list_content(cp_ctx *ctx, cp_build *build);

#endif
