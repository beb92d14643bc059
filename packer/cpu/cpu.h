/* cpu.h: an NMOS 6502 that counts cycles, with decimal mode and the stable undocumented opcodes.
 * It has no interrupts and no video DMA, and makes only the memory accesses whose value counts. */
#ifndef CP_CPU_H
#define CP_CPU_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CP_FLAG_C = 0x01,
    CP_FLAG_Z = 0x02,
    CP_FLAG_I = 0x04,
    CP_FLAG_D = 0x08,
    CP_FLAG_V = 0x40,
    CP_FLAG_N = 0x80,
};

/* What to intercept in a page. */
enum { CP_WATCH_READ = 1, CP_WATCH_WRITE = 2, CP_WATCH_STEP = 4 };

typedef enum {
    CP_CPU_RETURNED, /* an RTS went to $0000, as that of cp_cpu_call's routine does */
    CP_CPU_LIMIT,    /* it used up its cycles */
    CP_CPU_BREAK,    /* pc is at a BRK */
    CP_CPU_JAM,      /* pc is at an opcode that halts the chip or whose effect is not stable */
    CP_CPU_STOPPED,  /* the step hook said so */
} cp_cpu_stop;

typedef struct cp_cpu cp_cpu;

/* All zeros is a machine with empty RAM and no hooks; set `s` before calling code. */
struct cp_cpu {
    uint8_t ram[0x10000];
    uint16_t pc;
    uint8_t a, x, y, s, p;
    uint64_t cycles;

    /* Data accesses in a watched page, pointer fetches and the stack included, go to the hook
     * instead of RAM. Instructions are always fetched from RAM. Within `read` and `write`, `pc`
     * is the address of the instruction and `cycles` the count at its start; the other registers
     * are stale. `step` comes before each instruction in its page, may change any register, and
     * returns whether to go on. */
    uint8_t watch[0x100];
    uint8_t (*read)(cp_cpu *cpu, uint16_t address);
    void (*write)(cp_cpu *cpu, uint16_t address, uint8_t value);
    bool (*step)(cp_cpu *cpu);
    void *user;
};

/* Runs from `pc` until `cycles` has grown by at least `limit`, or something else stops it.
 * This also goes on with a call that was stopped. */
cp_cpu_stop cp_cpu_run(cp_cpu *cpu, uint64_t limit);
/* Runs a subroutine. `cycles` grows by its time with the final RTS, but without a JSR. */
cp_cpu_stop cp_cpu_call(cp_cpu *cpu, uint16_t address, uint64_t limit);

#endif
