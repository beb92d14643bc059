/* names.h: the entries' names as an image stores them for `ls`. The C64 never reads them. */
#ifndef CP_NAMES_H
#define CP_NAMES_H

#include "packer/media/media.h"

typedef struct {
    uint16_t id;
    const char *name;
} cp_stored_name;

typedef CP_VEC(cp_stored_name) cp_stored_names;

cp_span cp_names_pack(cp_ctx *ctx, const cp_content *content);
/* Damaged names count as none. Characters outside printable ASCII become question marks. */
cp_stored_names cp_names_unpack(cp_ctx *ctx, cp_span packed);

#endif
