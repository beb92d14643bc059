/* fill.h: choose the bits of a plane that nothing shows, so that LZ77 packs it well. */
#ifndef CP_FILL_H
#define CP_FILL_H

#include "formats/base/bytes.h"

/* Keeps the bits of `bytes` that are set in `masks`. The others are changed to lengthen matches;
 * where there is no match they stay. */
void cp_fill_free_bits(uint8_t *bytes, const uint8_t *masks, size_t count);

#endif
