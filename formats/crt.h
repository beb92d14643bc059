/* crt.h: the CRT cartridge image of VICE and other emulators. */
#ifndef CP_CRT_H
#define CP_CRT_H

#include "formats/base/bytes.h"

typedef struct {
    uint16_t bank, address;
    bool is_flash;
    cp_span bytes;
} cp_crt_chip;

typedef struct {
    uint16_t hardware;
    bool exrom_high, game_high; /* the lines at reset */
    const char *name;           /* ASCII; the file holds 32 characters */
    CP_VEC(cp_crt_chip) chips;
} cp_crt;

bool cp_is_crt(cp_span content);
/* The chips point into the file. */
bool cp_crt_read(cp_ctx *ctx, cp_file file, cp_crt *out);
cp_span cp_crt_write(cp_ctx *ctx, const cp_crt *crt);

#endif
