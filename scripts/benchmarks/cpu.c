/* bench_cpu PROGRAM.prg calls a program at its load address on the CPU core. It prints the cycles,
 * and on a second line all RAM in hexadecimal. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "formats/base/file.h"
#include "packer/cpu/cpu.h"

int main(int argc, char **argv)
{
    cp_ctx *ctx = cp_ctx_new();
    cp_cpu *cpu = CP_NEW(ctx, cp_cpu, 1);
    cp_reader in = {0};
    bool ok = argc == 2 && cp_peek(ctx, argv[1], &in.bytes);
    const uint16_t address = (uint16_t)cp_take_le(&in, 2);
    const cp_span code = cp_take(&in, CP_MIN(cp_left(&in), sizeof cpu->ram - address));
    if (ok && code.size) memcpy(cpu->ram + address, code.data, code.size);
    cpu->s = 0xff;
    ok = ok && cp_cpu_call(cpu, address, UINT32_MAX) == CP_CPU_RETURNED;
    printf("%" PRIu64 "\n", cpu->cycles);
    for (size_t i = 0; i < sizeof cpu->ram; i++) printf("%02x", cpu->ram[i]);
    cp_ctx_free(ctx);
    return !ok;
}
