/* inspect.h: what an image of any medium holds, for `ls` and `extract`. */
#ifndef CP_INSPECT_H
#define CP_INSPECT_H

#include "packer/media/media.h"

typedef struct {
    uint16_t id;
    const char *name; /* NULL if the image stores none */
    cp_item_kind kind;
    bool is_here;     /* else it is on another disk, and nothing below is known */
    bool has_address; /* else it is loaded wherever the game asks */
    uint16_t address;
    const char *codec; /* of its largest stream, or "rom"; NULL if it has none */
    uint32_t size, packed_size;
    cp_span bytes; /* of a `data` entry, unpacked */
} cp_listed_entry;

typedef struct {
    cp_stored stored;
    CP_VEC(cp_listed_entry) entries; /* by id */
} cp_listing;

/* Unpacks every entry, and so refuses a damaged image. */
bool cp_inspect(cp_ctx *ctx, cp_file image, cp_listing *out);

#endif
