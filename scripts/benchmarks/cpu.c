/* bench_cpu PROGRAM.prg [STOP] starts a program on the CPU core as RUN would, and runs it until it
 * returns or reaches the address STOP. It prints the cycles, and then all RAM in hexadecimal. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "formats/base/file.h"
#include "formats/base/text.h"
#include "formats/prg.h"
#include "packer/cpu/cpu.h"

static bool goes_on(cp_cpu *cpu)
{
    return cpu->pc != *(const int64_t *)cpu->user;
}

static bool run(cp_ctx *ctx, const char *path, int64_t stop)
{
    cp_file file;
    cp_prg program;
    if (!cp_read(ctx, path, cp_in(NULL), &file) || !cp_prg_read(ctx, file, &program)) return false;
    cp_cpu *cpu = CP_NEW(ctx, cp_cpu, 1);
    memcpy(cpu->ram + program.address, program.bytes.data,
           CP_MIN(program.bytes.size, sizeof cpu->ram - program.address));
    cpu->s = 0xf8;
    cpu->step = goes_on;
    cpu->user = &stop;
    if (stop) cpu->watch[stop >> 8 & 0xff] = CP_WATCH_STEP;
    const cp_cpu_stop end = cp_cpu_call(cpu, cp_prg_start(program), UINT32_MAX);
    cpu->user = NULL;
    printf("%" PRIu64 "\n", cpu->cycles);
    for (size_t i = 0; i < sizeof cpu->ram; i++) printf("%02x", cpu->ram[i]);
    return end == (stop ? CP_CPU_STOPPED : CP_CPU_RETURNED);
}

int main(int argc, char **argv)
{
    cp_ctx *ctx = cp_ctx_new();
    int64_t stop = 0;
    const bool ok =
        (argc == 2 || (argc == 3 && cp_parse_number(argv[2], &stop))) && run(ctx, argv[1], stop);
    cp_ctx_free(ctx);
    return !ok;
}
