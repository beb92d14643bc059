#include <string.h>

#include "formats/base/path.h"
#include "formats/sprites/sprite_set.h"

enum { LOAD_ADDRESS_BYTES = 2 };

typedef struct {
    size_t header, stride;
    size_t missing; /* the last sprite often lacks its unused byte */
} layout;

/* The commoner come first: a length can fit several. */
static const layout layouts[] = {
    {0, CP_SPRITE_BYTES, 0},      {LOAD_ADDRESS_BYTES, CP_SPRITE_BYTES, 0},
    {0, CP_SPRITE_BYTES, 1},      {LOAD_ADDRESS_BYTES, CP_SPRITE_BYTES, 1},
    {0, CP_SPRITE_DATA_BYTES, 0}, {LOAD_ADDRESS_BYTES, CP_SPRITE_DATA_BYTES, 0},
};

static const layout *find_layout(cp_file file)
{
    const bool has_address = cp_path_is(file.path, ".prg");
    for (const layout *it = layouts; it < layouts + CP_COUNT(layouts); it++)
        if ((it->header || !has_address) && file.content.size >= it->header &&
            (file.content.size - it->header + it->missing) % it->stride == 0)
            return it;
    return NULL;
}

bool cp_sprite_dump_read(cp_ctx *ctx, cp_file file, cp_sprite_set *set)
{
    const layout *found = find_layout(file);
    if (!found) {
        cp_error(ctx, cp_in(file.path), "%zu bytes are no whole number of sprites",
                 file.content.size);
        return cp_help(ctx, "a dump holds 64 or 63 bytes a sprite, after a load address or not");
    }
    const size_t count = (file.content.size - found->header + found->missing) / found->stride;
    if (!cp_sprite_set_init(ctx, cp_in(file.path), count, set)) return false;
    for (size_t i = 0; i < count; i++) {
        const cp_span bytes =
            cp_slice(file.content, found->header + i * found->stride, found->stride);
        memcpy(&set->sprites[i], bytes.data, bytes.size);
    }
    return true;
}
