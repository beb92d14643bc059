#include "formats/prg.h"

#include <ctype.h>

enum {
    LINE_NUMBER = 10,
    TOKEN_REM = 0x8f,
    TOKEN_SYS = 0x9e,
    TOKEN_PLUS = 0xaa,
    TOKEN_POWER = 0xae
};

bool cp_prg_read(cp_ctx *ctx, cp_file file, cp_prg *program)
{
    cp_reader in = {.bytes = file.content};
    program->address = (uint16_t)cp_take_le(&in, 2);
    program->bytes = cp_take(&in, cp_left(&in));
    return !in.overrun || cp_error(ctx, cp_in(file.path), "too short to hold a load address");
}

cp_span cp_prg_write(cp_ctx *ctx, cp_prg program)
{
    cp_buf file = {0};
    cp_put_le(ctx, &file, program.address, 2);
    cp_put_span(ctx, &file, program.bytes);
    return cp_buf_span(file);
}

/* BASIC ignores spaces, even among the digits. */
static int32_t take_sys_argument(cp_reader in)
{
    int32_t address = -1;
    for (uint8_t next; address <= 0xffff && (next = cp_take_byte(&in));) {
        if (isdigit(next))
            address = CP_MAX(address, 0) * 10 + next - '0';
        else if (next >= TOKEN_PLUS && next <= TOKEN_POWER)
            return -1;
        else if (next != ' ' && next != '(')
            break;
    }
    return address <= 0xffff ? address : -1;
}

int32_t cp_prg_sys_address(cp_prg program)
{
    if (program.address > CP_BASIC_START) return -1;
    cp_reader in = {.bytes = cp_slice(program.bytes, CP_BASIC_START - program.address, SIZE_MAX)};
    /* LOAD mends the links, so assemblers put anything there. A first line that starts with SYS
     * counts whatever its link; other lines must have one that tells them from machine code. */
    for (uint32_t link; (link = cp_take_le(&in, 2)) > 0xff;) {
        const bool linked = link > CP_BASIC_START + in.at && link <= CP_BASIC_START + in.at + 0x100;
        if (!linked && !(in.at == 2 && cp_starts_with(cp_slice(in.bytes, 4, 1), "\x9e"))) break;
        cp_take(&in, 2);
        bool quoted = false, remark = false;
        for (uint8_t next; (next = cp_take_byte(&in));) {
            quoted ^= next == '"';
            remark |= !quoted && next == TOKEN_REM;
            if (!quoted && !remark && next == TOKEN_SYS) return take_sys_argument(in);
        }
    }
    return -1;
}

bool cp_prg_is_basic(cp_prg program)
{
    cp_reader in = {.bytes = program.bytes};
    const uint32_t next_line = cp_take_le(&in, 2) - CP_BASIC_START;
    if (program.address != CP_BASIC_START || next_line < 6 || next_line > 0x100 ||
        next_line > program.bytes.size || program.bytes.data[next_line - 1])
        return false;
    cp_take(&in, 2);
    uint8_t first = ' ';
    while (first == ' ') first = cp_take_byte(&in);
    return (first != TOKEN_SYS && first != TOKEN_REM) || cp_prg_sys_address(program) < 0;
}

uint16_t cp_prg_start(cp_prg program)
{
    const int32_t address = cp_prg_sys_address(program);
    return address < 0 ? program.address : (uint16_t)address;
}

void cp_put_sys_line(cp_ctx *ctx, cp_buf *out)
{
    cp_put_le(ctx, out, CP_BASIC_START + CP_SYS_LINE_SIZE - 2, 2);
    cp_put_le(ctx, out, LINE_NUMBER, 2);
    cp_put_byte(ctx, out, TOKEN_SYS);
    cp_print(ctx, out, "%d", CP_BASIC_START + CP_SYS_LINE_SIZE);
    cp_fill(ctx, out, 0, 3);
}
