/* prg.h: program files, which start with their load address. */
#ifndef CP_PRG_H
#define CP_PRG_H

#include "formats/base/bytes.h"
#include "formats/base/c64.h"

enum { CP_SYS_LINE_SIZE = 12 };

typedef struct {
    uint16_t address;
    cp_span bytes;
} cp_prg;

/* Refuses a file that has no load address. */
bool cp_prg_read(cp_ctx *ctx, cp_file file, cp_prg *program);
cp_span cp_prg_write(cp_ctx *ctx, cp_prg program);
/* The address in the SYS of the BASIC lines that it starts with, or -1 if there is none. */
int32_t cp_prg_sys_address(cp_prg program);
/* Whether it is BASIC that does more than call machine code. */
bool cp_prg_is_basic(cp_prg program);
/* The address in the SYS, else the first byte's. */
uint16_t cp_prg_start(cp_prg program);
/* Appends, for CP_BASIC_START, a BASIC program that calls the code right after it. */
void cp_put_sys_line(cp_ctx *ctx, cp_buf *out);

#endif
