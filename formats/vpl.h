/* vpl.h: read VICE's palette files. */
#ifndef CP_VPL_H
#define CP_VPL_H

#include "formats/base/bytes.h"
#include "formats/base/picture.h"

/* Gives the sixteen colours as 0xRRGGBB. */
bool cp_vpl_read(cp_ctx *ctx, cp_file file, uint32_t rgb[CP_COLORS]);

#endif
