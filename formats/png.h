/* png.h: read and write PNG files. */
#ifndef CP_PNG_H
#define CP_PNG_H

#include "formats/base/picture.h"
#include "formats/image.h"

bool cp_is_png(cp_span content);
bool cp_png_read(cp_ctx *ctx, cp_file file, cp_image *image);
/* An indexed file whose indices are the colour numbers. Pixels of CP_COLORS are transparent.
 * The picture must have at least one pixel. */
cp_span cp_png_write(cp_ctx *ctx, const cp_picture *picture);
/* The same, but pixels of CP_COLORS show `mark`, 0xAARRGGBB. */
cp_span cp_png_write_marked(cp_ctx *ctx, const cp_picture *picture, uint32_t mark);

#endif
