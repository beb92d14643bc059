/* gif.h: read a GIF file with all its frames. */
#ifndef CP_GIF_H
#define CP_GIF_H

#include "formats/image.h"

bool cp_is_gif(cp_span content);
/* Each frame is the whole canvas as a browser shows it at that moment. */
bool cp_gif_read(cp_ctx *ctx, cp_file file, cp_image *image);

#endif
