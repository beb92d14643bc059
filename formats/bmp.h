/* bmp.h: read Windows bitmaps that are not compressed. */
#ifndef CP_BMP_H
#define CP_BMP_H

#include "formats/image.h"

bool cp_is_bmp(cp_span content);
bool cp_bmp_read(cp_ctx *ctx, cp_file file, cp_image *image);

#endif
