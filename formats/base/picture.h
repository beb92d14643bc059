/* picture.h: a picture in the C64's sixteen colours. */
#ifndef CP_PICTURE_H
#define CP_PICTURE_H

#include <stdint.h>

enum { CP_COLORS = 16 };

typedef struct {
    uint32_t width, height;
    uint8_t *pixels;         /* colour numbers, row by row */
    uint32_t rgb[CP_COLORS]; /* 0xRRGGBB to draw each colour with */
} cp_picture;

/* The colours' names, NULL-ended, as options take them: "light-blue". */
extern const char *const cp_color_names[CP_COLORS + 1];

#endif
