/* machine.h: runtime modules linked into a CPU core, for tests and benchmarks. Any failure
 * prints its cause and aborts. */
#ifndef CP_MACHINE_H
#define CP_MACHINE_H

#include "packer/cpu/cpu.h"
#include "packer/cpu/link.h"

typedef struct {
    cp_cpu cpu;
    cp_linked linked;
} machine;

/* Variables start as noise, as they do on a real machine. */
CP_NEVER_NULL machine *machine_new(cp_ctx *ctx, const cp_link_opts *opts);
uint16_t machine_symbol(const machine *c64, const char *name);
/* The RAM at an exported symbol. */
CP_NEVER_NULL uint8_t *machine_at(machine *c64, const char *name);
/* Stores the low 16 bits of `value` there. */
void machine_set_word(machine *c64, const char *name, int64_t value);
/* Calls an exported routine, and returns its cycles with the RTS but without a JSR. */
uint32_t machine_call(machine *c64, const char *name);

#endif
