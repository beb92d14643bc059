/* palette_tables.h: the known palettes. */
#ifndef CP_PALETTE_TABLES_H
#define CP_PALETTE_TABLES_H

#include "formats/base/picture.h"

typedef struct {
    const char *name;
    uint32_t rgb[CP_COLORS];
} cp_palette_table;

enum { CP_COMMON_PALETTES = 12 };

/* Ends with {0}. The commoner come first, and the first is the default for previews. */
extern const cp_palette_table cp_palette_tables[];

#endif
