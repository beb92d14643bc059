#include "tests/support/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/random.h"

enum { CALL_LIMIT = 200000000 };

static _Noreturn void fail(const char *what, const char *name)
{
    fprintf(stderr, "%s: %s\n", what, name);
    abort();
}

machine *machine_new(cp_ctx *ctx, const cp_link_opts *opts)
{
    machine *c64 = CP_NEW(ctx, machine, 1);
    if (!cp_link(ctx, opts, &c64->linked)) {
        CP_EACH (message, ctx->messages) fprintf(stderr, "%s\n", message->text);
        fail("cannot link", opts->modules[0]);
    }
    uint64_t seed = 1;
    for (uint32_t i = 0; i < c64->linked.size; i++)
        c64->cpu.ram[opts->address + i] = (uint8_t)random_below(&seed, 256);
    for (uint32_t i = 0; i < c64->linked.zero_page_size; i++)
        c64->cpu.ram[opts->zero_page + i] = (uint8_t)random_below(&seed, 256);
    memcpy(c64->cpu.ram + opts->address, c64->linked.bytes.data, c64->linked.bytes.size);
    c64->cpu.s = 0xff;
    return c64;
}

uint16_t machine_symbol(const machine *c64, const char *name)
{
    const int32_t value = cp_symbol_value(&c64->linked.exports, name);
    if (value < 0) fail("no such symbol", name);
    return (uint16_t)value;
}

uint8_t *machine_at(machine *c64, const char *name)
{
    return c64->cpu.ram + machine_symbol(c64, name);
}

void machine_set_word(machine *c64, const char *name, int64_t value)
{
    machine_at(c64, name)[0] = (uint8_t)value;
    machine_at(c64, name)[1] = (uint8_t)((uint64_t)value >> 8);
}

uint32_t machine_call(machine *c64, const char *name)
{
    const uint64_t start = c64->cpu.cycles;
    if (cp_cpu_call(&c64->cpu, machine_symbol(c64, name), CALL_LIMIT) != CP_CPU_RETURNED)
        fail("did not return", name);
    return (uint32_t)(c64->cpu.cycles - start);
}
