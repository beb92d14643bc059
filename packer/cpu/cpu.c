/* Decimal mode follows Bruce Clark's "Decimal Mode" (6502.org); the undocumented opcodes follow
 * "NMOS 6510 Unintended Opcodes". tests/e2e/test_cpu.py compares all of it with VICE. */
#include "packer/cpu/cpu.h"

#include <string.h>

#include "formats/base/c64.h"
#include "packer/cpu/opcodes.h"

/* With everything inlined, the compiler keeps a `core` in registers. */
#define INLINE static inline __attribute__((always_inline))

enum { PUSHED_FLAGS = 0x30, BRK = 0x00, RTS = 0x60, RTS_CYCLES = 6 };

typedef struct {
    cp_cpu *cpu;
    bool watched;
    uint64_t cycles;
    uint16_t pc;
    uint8_t a, x, y, s;
    uint8_t carry;
    uint8_t flags;           /* V, D and I */
    uint8_t sign, zero_test; /* N is the one's top bit; Z is set if the other is 0 */
} core;

/* An immediate operand lies in the code, where no hook sees it. */
typedef struct {
    uint16_t address;
    bool immediate;
} operand;

INLINE uint8_t get_flags(const core *c)
{
    return (uint8_t)(c->flags | c->carry | (c->sign & CP_FLAG_N) | (c->zero_test ? 0 : CP_FLAG_Z));
}

INLINE void set_flags(core *c, uint8_t p)
{
    c->flags = p & (CP_FLAG_V | CP_FLAG_D | CP_FLAG_I);
    c->carry = p & CP_FLAG_C;
    c->sign = p;
    c->zero_test = (p & CP_FLAG_Z) ^ CP_FLAG_Z;
}

INLINE void load_state(core *c)
{
    const cp_cpu *cpu = c->cpu;
    c->cycles = cpu->cycles, c->pc = cpu->pc;
    c->a = cpu->a, c->x = cpu->x, c->y = cpu->y, c->s = cpu->s;
    set_flags(c, cpu->p);
}

INLINE cp_cpu_stop save_state(const core *c, cp_cpu_stop stop)
{
    cp_cpu *cpu = c->cpu;
    cpu->cycles = c->cycles, cpu->pc = c->pc;
    cpu->a = c->a, cpu->x = c->x, cpu->y = c->y, cpu->s = c->s;
    cpu->p = get_flags(c);
    return stop;
}

INLINE uint8_t peek(const core *c, unsigned address)
{
    if (c->watched && c->cpu->watch[address >> 8] & CP_WATCH_READ)
        return c->cpu->read(c->cpu, (uint16_t)address);
    return c->cpu->ram[address];
}

INLINE void poke(const core *c, unsigned address, uint8_t value)
{
    if (c->watched && c->cpu->watch[address >> 8] & CP_WATCH_WRITE)
        c->cpu->write(c->cpu, (uint16_t)address, value);
    else
        c->cpu->ram[address] = value;
}

INLINE unsigned fetch_word(core *c)
{
    const unsigned low = c->cpu->ram[c->pc++];
    return low | (unsigned)c->cpu->ram[c->pc++] << 8;
}

/* The high byte comes from the same page. */
INLINE unsigned pointer_at(const core *c, unsigned address)
{
    const unsigned low = peek(c, address);
    return low | (unsigned)peek(c, (address & 0xff00) | ((address + 1) & 0xff)) << 8;
}

INLINE unsigned indexed(core *c, unsigned base, uint8_t index)
{
    c->cycles += ((base & 0xff) + index) >> 8;
    return base + index;
}

#define FETCH c->cpu->ram[c->pc++]
#define ADDRESSING(name, expression)                                                               \
    INLINE operand at_##name(core *c)                                                              \
    {                                                                                              \
        return (operand){(uint16_t)(expression), false};                                           \
    }
ADDRESSING(none, c->pc)
ADDRESSING(zp, FETCH)
ADDRESSING(zpx, (FETCH + c->x) & 0xff)
ADDRESSING(zpy, (FETCH + c->y) & 0xff)
ADDRESSING(abs, fetch_word(c))
ADDRESSING(abx, indexed(c, fetch_word(c), c->x))
ADDRESSING(aby, indexed(c, fetch_word(c), c->y))
ADDRESSING(abx_w, fetch_word(c) + c->x)
ADDRESSING(aby_w, fetch_word(c) + c->y)
ADDRESSING(ind, pointer_at(c, fetch_word(c)))
ADDRESSING(izx, pointer_at(c, (FETCH + c->x) & 0xffU))
ADDRESSING(izy, indexed(c, pointer_at(c, FETCH), c->y))
ADDRESSING(izy_w, pointer_at(c, FETCH) + c->y)

INLINE operand at_imm(core *c)
{
    return (operand){c->pc++, true};
}

INLINE uint8_t get(const core *c, operand m)
{
    return m.immediate ? c->cpu->ram[m.address] : peek(c, m.address);
}

INLINE uint8_t put(const core *c, operand m, uint8_t value)
{
    poke(c, m.address, value);
    return value;
}

INLINE void push(core *c, unsigned value)
{
    poke(c, CP_STACK + c->s--, (uint8_t)value);
}

INLINE uint8_t pull(core *c)
{
    return peek(c, CP_STACK + ++c->s);
}

INLINE uint16_t pull_word(core *c)
{
    const uint8_t low = pull(c);
    return (uint16_t)(low | pull(c) << 8);
}

/* Sets N and Z. */
INLINE uint8_t result(core *c, int value)
{
    c->sign = (uint8_t)value;
    return c->zero_test = c->sign;
}

INLINE void set_flag(core *c, uint8_t flag, bool on)
{
    c->flags = (uint8_t)((c->flags & ~flag) | (on ? flag : 0));
}

INLINE uint8_t shift_left(core *c, uint8_t value, uint8_t in)
{
    c->carry = value >> 7;
    return result(c, value << 1 | in);
}

INLINE uint8_t shift_right(core *c, uint8_t value, uint8_t in)
{
    c->carry = value & 1;
    return result(c, value >> 1 | in << 7);
}

INLINE uint8_t compare(core *c, uint8_t left, uint8_t right)
{
    c->carry = left >= right;
    return result(c, left - right);
}

INLINE void add_binary(core *c, uint8_t value)
{
    const int sum = c->a + value + c->carry;
    set_flag(c, CP_FLAG_V, (c->a ^ sum) & (value ^ sum) & 0x80);
    c->carry = (uint8_t)(sum >> 8);
    c->a = result(c, sum);
}

INLINE void add(core *c, uint8_t value)
{
    const uint8_t a = c->a, carry = c->carry;
    add_binary(c, value);
    if (!(c->flags & CP_FLAG_D)) return;
    int low = (a & 15) + (value & 15) + carry;
    if (low > 9) low = ((low + 6) & 15) + 16;
    int sum = (a & 0xf0) + (value & 0xf0) + low;
    c->sign = (uint8_t)sum;
    set_flag(c, CP_FLAG_V, (a ^ sum) & (value ^ sum) & 0x80);
    if (sum >= 0xa0) sum += 0x60;
    c->carry = sum > 0xff;
    c->a = (uint8_t)sum;
}

INLINE void subtract(core *c, uint8_t value)
{
    const uint8_t a = c->a, carry = c->carry;
    add_binary(c, value ^ 0xff);
    if (!(c->flags & CP_FLAG_D)) return;
    int low = (a & 15) - (value & 15) + carry - 1;
    if (low < 0) low = ((low - 6) & 15) - 16;
    const int difference = (a & 0xf0) - (value & 0xf0) + low;
    c->a = (uint8_t)(difference < 0 ? difference - 0x60 : difference);
}

INLINE void and_rotate(core *c, uint8_t value)
{
    value &= c->a;
    c->a = shift_right(c, value, c->carry);
    set_flag(c, CP_FLAG_V, (value ^ c->a) & 0x40);
    c->carry = value >> 7;
    if (!(c->flags & CP_FLAG_D)) return;
    if ((value & 15) + (value & 1) > 5) c->a = (uint8_t)((c->a & 0xf0) | ((c->a + 6) & 15));
    c->carry = (value & 0xf0) + (value & 0x10) > 0x50;
    if (c->carry) c->a += 0x60;
}

INLINE void test_bits(core *c, uint8_t value)
{
    c->sign = value;
    c->zero_test = value & c->a;
    set_flag(c, CP_FLAG_V, value & CP_FLAG_V);
}

INLINE void branch(core *c, operand m, bool taken)
{
    if (!taken) return;
    const uint16_t target = (uint16_t)(c->pc + (int8_t)get(c, m));
    c->cycles += (target ^ c->pc) >> 8 ? 2 : 1;
    c->pc = target;
}

INLINE void call(core *c, uint16_t address)
{
    push(c, (c->pc - 1U) >> 8);
    push(c, c->pc - 1U);
    c->pc = address;
}

#define OPERATION(name, ...)                                                                       \
    INLINE void do_##name(core *c, operand m)                                                      \
    {                                                                                              \
        (void)m;                                                                                   \
        __VA_ARGS__;                                                                               \
    }
// clang-format off
OPERATION(lda, c->a = result(c, get(c, m)))
OPERATION(ldx, c->x = result(c, get(c, m)))
OPERATION(ldy, c->y = result(c, get(c, m)))
OPERATION(lax, c->a = c->x = result(c, get(c, m)))
OPERATION(las, c->a = c->x = c->s = result(c, get(c, m) & c->s))
OPERATION(sta, put(c, m, c->a))
OPERATION(stx, put(c, m, c->x))
OPERATION(sty, put(c, m, c->y))
OPERATION(sax, put(c, m, c->a & c->x))
OPERATION(tax, c->x = result(c, c->a))
OPERATION(tay, c->y = result(c, c->a))
OPERATION(txa, c->a = result(c, c->x))
OPERATION(tya, c->a = result(c, c->y))
OPERATION(tsx, c->x = result(c, c->s))
OPERATION(txs, c->s = c->x)
OPERATION(pha, push(c, c->a))
OPERATION(php, push(c, get_flags(c) | PUSHED_FLAGS))
OPERATION(pla, c->a = result(c, pull(c)))
OPERATION(plp, set_flags(c, pull(c)))
OPERATION(ora, c->a = result(c, c->a | get(c, m)))
OPERATION(and, c->a = result(c, c->a & get(c, m)))
OPERATION(eor, c->a = result(c, c->a ^ get(c, m)))
OPERATION(adc, add(c, get(c, m)))
OPERATION(sbc, subtract(c, get(c, m)))
OPERATION(cmp, compare(c, c->a, get(c, m)))
OPERATION(cpx, compare(c, c->x, get(c, m)))
OPERATION(cpy, compare(c, c->y, get(c, m)))
OPERATION(bit, test_bits(c, get(c, m)))
OPERATION(asl, put(c, m, shift_left(c, get(c, m), 0)))
OPERATION(rol, put(c, m, shift_left(c, get(c, m), c->carry)))
OPERATION(lsr, put(c, m, shift_right(c, get(c, m), 0)))
OPERATION(ror, put(c, m, shift_right(c, get(c, m), c->carry)))
OPERATION(asl_a, c->a = shift_left(c, c->a, 0))
OPERATION(rol_a, c->a = shift_left(c, c->a, c->carry))
OPERATION(lsr_a, c->a = shift_right(c, c->a, 0))
OPERATION(ror_a, c->a = shift_right(c, c->a, c->carry))
OPERATION(inc, put(c, m, result(c, get(c, m) + 1)))
OPERATION(dec, put(c, m, result(c, get(c, m) - 1)))
OPERATION(inx, c->x = result(c, c->x + 1))
OPERATION(iny, c->y = result(c, c->y + 1))
OPERATION(dex, c->x = result(c, c->x - 1))
OPERATION(dey, c->y = result(c, c->y - 1))
OPERATION(slo, c->a = result(c, c->a | put(c, m, shift_left(c, get(c, m), 0))))
OPERATION(rla, c->a = result(c, c->a & put(c, m, shift_left(c, get(c, m), c->carry))))
OPERATION(sre, c->a = result(c, c->a ^ put(c, m, shift_right(c, get(c, m), 0))))
OPERATION(rra, add(c, put(c, m, shift_right(c, get(c, m), c->carry))))
OPERATION(dcp, compare(c, c->a, put(c, m, (uint8_t)(get(c, m) - 1))))
OPERATION(isc, subtract(c, put(c, m, (uint8_t)(get(c, m) + 1))))
OPERATION(anc, do_and(c, m), c->carry = c->a >> 7)
OPERATION(alr, c->a = shift_right(c, c->a & get(c, m), 0))
OPERATION(arr, and_rotate(c, get(c, m)))
OPERATION(sbx, c->x = compare(c, c->a & c->x, get(c, m)))
OPERATION(bpl, branch(c, m, !(c->sign & CP_FLAG_N)))
OPERATION(bmi, branch(c, m, c->sign & CP_FLAG_N))
OPERATION(bvc, branch(c, m, !(c->flags & CP_FLAG_V)))
OPERATION(bvs, branch(c, m, c->flags & CP_FLAG_V))
OPERATION(bcc, branch(c, m, !c->carry))
OPERATION(bcs, branch(c, m, c->carry))
OPERATION(bne, branch(c, m, c->zero_test))
OPERATION(beq, branch(c, m, !c->zero_test))
OPERATION(jmp, c->pc = m.address)
OPERATION(jsr, call(c, m.address))
OPERATION(rti, do_plp(c, m), c->pc = pull_word(c))
OPERATION(clc, c->carry = 0)
OPERATION(sec, c->carry = 1)
OPERATION(cli, set_flag(c, CP_FLAG_I, false))
OPERATION(sei, set_flag(c, CP_FLAG_I, true))
OPERATION(cld, set_flag(c, CP_FLAG_D, false))
OPERATION(sed, set_flag(c, CP_FLAG_D, true))
OPERATION(clv, set_flag(c, CP_FLAG_V, false))
OPERATION(nop, (void)c)
// clang-format on

#define EXECUTE(opcode, operation, addressing, time)                                               \
    case opcode:                                                                                   \
        do_##operation(&c, at_##addressing(&c));                                                   \
        c.cycles += (time);                                                                        \
        break;

INLINE cp_cpu_stop run(cp_cpu *cpu, uint64_t limit, bool watched)
{
    core c = {.cpu = cpu, .watched = watched};
    load_state(&c);
    const uint64_t end = limit > UINT64_MAX - c.cycles ? UINT64_MAX : c.cycles + limit;
    while (c.cycles < end) {
        if (watched && cpu->watch[c.pc >> 8] & CP_WATCH_STEP) {
            save_state(&c, CP_CPU_STOPPED);
            if (!cpu->step(cpu)) return CP_CPU_STOPPED;
            load_state(&c);
        }
        if (watched) cpu->pc = c.pc, cpu->cycles = c.cycles;
        switch (cpu->ram[c.pc++]) {
            CP_OPCODES(EXECUTE) // NOLINT(bugprone-branch-clone): some opcodes are synonyms
        case RTS:
            c.pc = pull_word(&c) + 1;
            c.cycles += RTS_CYCLES;
            if (c.pc == 0) return save_state(&c, CP_CPU_RETURNED);
            break;
        default: c.pc--; return save_state(&c, cpu->ram[c.pc] == BRK ? CP_CPU_BREAK : CP_CPU_JAM);
        }
    }
    return save_state(&c, CP_CPU_LIMIT);
}

cp_cpu_stop cp_cpu_run(cp_cpu *cpu, uint64_t limit)
{
    static const uint8_t unwatched[sizeof cpu->watch];
    if (memcmp(cpu->watch, unwatched, sizeof unwatched) == 0) return run(cpu, limit, false);
    return run(cpu, limit, true);
}

cp_cpu_stop cp_cpu_call(cp_cpu *cpu, uint16_t address, uint64_t limit)
{
    cpu->ram[CP_STACK + cpu->s--] = 0xff;
    cpu->ram[CP_STACK + cpu->s--] = 0xff;
    cpu->pc = address;
    return cp_cpu_run(cpu, limit);
}
