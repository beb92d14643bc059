#include "packer/media/names.h"

#include <string.h>
#include <zlib.h>

enum { SIZE_BYTES = 3, MAX_NAME = 255 };

cp_span cp_names_pack(cp_ctx *ctx, const cp_content *content)
{
    cp_buf plain = {0}, packed = {0};
    uint16_t previous = 0;
    CP_EACH (item, content->items) {
        const size_t length = CP_MIN(strlen(item->name), (size_t)MAX_NAME);
        cp_put_le(ctx, &plain, (uint16_t)(item->id - previous), 2);
        cp_put_byte(ctx, &plain, (uint32_t)length);
        cp_put(ctx, &plain, item->name, length);
        previous = item->id;
    }
    cp_put_le(ctx, &packed, plain.size, SIZE_BYTES);
    uLongf size = compressBound((uLong)plain.size);
    compress(cp_fill(ctx, &packed, 0, size), &size, plain.data, (uLong)plain.size);
    return (cp_span){packed.data, SIZE_BYTES + size};
}

cp_stored_names cp_names_unpack(cp_ctx *ctx, cp_span packed)
{
    cp_stored_names names = {0};
    cp_reader in = {.bytes = packed};
    uLongf size = cp_take_le(&in, SIZE_BYTES);
    const cp_span deflated = cp_take(&in, cp_left(&in));
    uint8_t *plain = CP_NEW(ctx, uint8_t, size);
    if (!size || uncompress(plain, &size, deflated.data, (uLong)deflated.size) != Z_OK)
        return names;

    in = (cp_reader){.bytes = {plain, size}};
    for (uint16_t id = 0; cp_left(&in) && !in.overrun && names.count <= UINT16_MAX;) {
        id = (uint16_t)(id + cp_take_le(&in, 2));
        char *name = cp_copy(ctx, cp_take(&in, cp_take_byte(&in)));
        for (char *at = name; *at; at++)
            if (*at < ' ' || *at > '~') *at = '?';
        CP_PUSH(ctx, names, (cp_stored_name){id, name});
    }
    return names;
}
