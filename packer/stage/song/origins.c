#include "packer/stage/song/origins.h"

#include <string.h>

#include "formats/base/c64.h"
#include "formats/base/table.h"

// clang-format off
typedef enum {
    IMPLIED, IMMEDIATE, RELATIVE, ZERO_PAGE, ZERO_PAGE_X, ZERO_PAGE_Y, INDIRECT_X, INDIRECT_Y,
    ABSOLUTE, ABSOLUTE_X, ABSOLUTE_Y,
} address_mode;

enum {
    PHP = 0x08, ASL_A = 0x0a, JSR = 0x20, ROL_A = 0x2a, RTI = 0x40, PHA = 0x48, LSR_A = 0x4a,
    JMP = 0x4c, RTS = 0x60, PLA = 0x68, ROR_A = 0x6a, JMP_INDIRECT = 0x6c, TXA = 0x8a, TYA = 0x98,
    TAY = 0xa8, TAX = 0xaa, TSX = 0xba,
};

/* An opcode's bits 7-5 and 1-0 name its operation, if it has an operand. */
enum {
    ORA = 0x01, AND = 0x21, EOR = 0x41, ADC = 0x61, STA = 0x81, LDA = 0xa1, CMP = 0xc1, SBC = 0xe1,
    ASL = 0x02, ROL = 0x22, LSR = 0x42, ROR = 0x62, STX = 0x82, LDX = 0xa2,
    STY = 0x80, LDY = 0xa0, CPY = 0xc0, CPX = 0xe0, SAX = 0x83, LAX = 0xa3,
    OPERATION_BITS = 0xe3,
};
// clang-format on

enum { RECENT_CLUES = 1 << 14, MAX_CLUES = 1 << 20 };

typedef struct {
    cp_ctx *ctx;
    const cp_psid *tune;
    cp_origins *out;
    cp_origin memory[CP_MEMORY_SIZE], a, x, y;
    cp_table known;
    cp_clue recent[RECENT_CLUES]; /* spares most look-ups in `known` */
    uint8_t modes[0x100];
} tracker;

static address_mode mode_of(uint8_t opcode)
{
    const bool uses_y = (opcode & 0xc2) == 0x82, is_arithmetic = opcode & 1;
    switch (opcode >> 2 & 7) {
    case 0:
        if (is_arithmetic) return INDIRECT_X;
        return opcode == JSR ? ABSOLUTE : opcode >= 0x80 ? IMMEDIATE : IMPLIED;
    case 1: return ZERO_PAGE;
    case 2: return is_arithmetic ? IMMEDIATE : IMPLIED;
    case 3: return ABSOLUTE;
    case 4: return is_arithmetic ? INDIRECT_Y : opcode & 2 ? IMPLIED : RELATIVE;
    case 5: return uses_y ? ZERO_PAGE_Y : ZERO_PAGE_X;
    case 6: return is_arithmetic ? ABSOLUTE_Y : IMPLIED;
    default: return uses_y ? ABSOLUTE_Y : ABSOLUTE_X;
    }
}

static uint32_t size_of(address_mode mode)
{
    return mode == IMPLIED ? 1 : mode < ABSOLUTE ? 2 : 3;
}

static cp_origin join(cp_origin a, cp_origin b)
{
    for (; b; b >>= 16) {
        uint32_t shift = 0;
        while (shift < 64 && (uint16_t)(a >> shift) && (uint16_t)(a >> shift) != (uint16_t)b)
            shift += 16;
        if (shift < 64) a |= (cp_origin)(uint16_t)b << shift;
    }
    return a;
}

static void add_clue(tracker *t, cp_clue_kind kind, cp_origin origin, uint32_t value)
{
    const cp_clue clue = {origin, kind, value};
    cp_clue *recent = &t->recent[((origin + ((uint64_t)value << 40) + ((uint64_t)kind << 58)) *
                                  0x9e3779b97f4a7c15) >>
                                 50];
    if (!origin || !memcmp(recent, &clue, sizeof clue)) return;
    *recent = clue;
    const cp_span key = {(const uint8_t *)&clue, sizeof clue};
    size_t number;
    if (t->out->clues.count == MAX_CLUES || cp_table_find(&t->known, key, &number)) return;
    const cp_clue *kept = cp_copy(t->ctx, key);
    cp_table_add(t->ctx, &t->known, (cp_span){(const uint8_t *)kept, sizeof clue}, 0);
    CP_PUSH(t->ctx, t->out->clues, kept);
}

static void use_address(tracker *t, const cp_cpu *cpu, uint16_t address, cp_origin low,
                        cp_origin high)
{
    if (address < CP_STACK) add_clue(t, CP_CLUE_ZERO_PAGE, low, address);
    add_clue(t, cp_is_io(cpu, address) ? CP_CLUE_REGISTER : CP_CLUE_PAGE, high, address >> 8U);
}

/* The address that an instruction works on, after noting what it was made from. */
static uint16_t resolve(tracker *t, const cp_cpu *cpu, address_mode mode)
{
    const uint16_t first = (uint16_t)(cpu->pc + 1), second = (uint16_t)(cpu->pc + 2);
    const bool by_x = mode == ZERO_PAGE_X || mode == INDIRECT_X || mode == ABSOLUTE_X;
    const uint8_t index = by_x ? cpu->x : mode == ZERO_PAGE || mode == ABSOLUTE ? 0 : cpu->y;
    if (mode == IMMEDIATE) return first;
    uint16_t address, low = first, high = second;
    if (mode >= ABSOLUTE) {
        address = (uint16_t)(cpu->ram[low] + (cpu->ram[high] << 8) + index);
    } else if (mode >= INDIRECT_X) {
        low = (uint8_t)(cpu->ram[first] + (by_x ? index : 0));
        high = (uint8_t)(low + 1);
        add_clue(t, CP_CLUE_POINTER, t->memory[first], low);
        address = (uint16_t)(cpu->ram[low] + (cpu->ram[high] << 8) + (by_x ? 0 : index));
    } else {
        address = (uint8_t)(cpu->ram[first] + index);
        add_clue(t, CP_CLUE_ZERO_PAGE, t->memory[first], address);
        return address;
    }
    use_address(t, cpu, address, t->memory[low], t->memory[high]);
    return address;
}

static void step_implied(tracker *t, const cp_cpu *cpu, uint8_t opcode)
{
    cp_origin *stack = t->memory + CP_STACK;
    switch (opcode) {
    case TAX: t->x = t->a; break;
    case TAY: t->y = t->a; break;
    case TXA: t->a = t->x; break;
    case TYA: t->a = t->y; break;
    case TSX: t->x = 0; break;
    case PHA: stack[cpu->s] = t->a; break;
    case PHP: stack[cpu->s] = 0; break;
    case PLA: t->a = stack[(uint8_t)(cpu->s + 1)]; break;
    case ASL_A:
    case ROL_A:
    case LSR_A:
    case ROR_A: t->a = 0; break;
    case RTS: {
        const uint8_t high = (uint8_t)(cpu->s + 2);
        if (cpu->s < 0xfd) add_clue(t, CP_CLUE_PAGE, stack[high], cpu->ram[CP_STACK + high]);
        break;
    }
    default: break;
    }
}

static void store(tracker *t, const cp_cpu *cpu, uint16_t address, cp_origin origin)
{
    if (cp_is_io(cpu, address))
        add_clue(t, CP_CLUE_SOUND, origin, 0);
    else
        t->memory[address] = origin;
}

static void compare(tracker *t, cp_origin a, cp_origin b)
{
    if (a && b) add_clue(t, CP_CLUE_COMPARED, a, (uint16_t)b);
}

static void operate(tracker *t, const cp_cpu *cpu, uint8_t opcode, uint16_t address)
{
    const cp_origin operand = cp_is_io(cpu, address) ? 0 : t->memory[address];
    switch (opcode & OPERATION_BITS) {
    case AND: t->a = t->modes[opcode] == IMMEDIATE ? t->a : join(t->a, operand); break;
    case ORA:
    case EOR:
    case ADC:
    case SBC: t->a = join(t->a, operand); break;
    case LDA: t->a = operand; break;
    case LDX: t->x = operand; break;
    case LDY: t->y = operand; break;
    case LAX: t->a = t->x = operand; break;
    case STA: store(t, cpu, address, t->a); break;
    case STX: store(t, cpu, address, t->x); break;
    case STY: store(t, cpu, address, t->y); break;
    case CMP: compare(t, t->a, operand); break;
    case CPX: compare(t, t->x, operand); break;
    case CPY: compare(t, t->y, operand); break;
    case SAX:
    case ASL:
    case ROL:
    case LSR:
    case ROR: store(t, cpu, address, 0); break;
    default: break;
    }
}

static void step(void *user, const cp_cpu *cpu)
{
    tracker *t = user;
    uint8_t *roles = t->out->roles;
    const uint8_t opcode = cpu->ram[cpu->pc];
    const address_mode mode = t->modes[opcode];
    roles[cpu->pc] |= CP_BYTE_OPCODE;
    for (uint32_t i = 1; i < size_of(mode); i++) roles[(uint16_t)(cpu->pc + i)] |= CP_BYTE_OPERAND;
    if (mode == IMPLIED) step_implied(t, cpu, opcode);
    if (mode == IMPLIED || mode == RELATIVE) return;
    const uint16_t address = resolve(t, cpu, mode);
    if (opcode == JSR) {
        t->memory[CP_STACK + cpu->s] = CP_ORIGIN_PC;
        t->memory[CP_STACK + (uint8_t)(cpu->s - 1)] = 0;
    } else if (opcode == JMP_INDIRECT) {
        const uint16_t high = (uint16_t)((address & 0xff00) | (uint8_t)(address + 1));
        if (address < CP_STACK)
            add_clue(t, CP_CLUE_POINTER, t->memory[(uint16_t)(cpu->pc + 1)], address);
        add_clue(t, CP_CLUE_PAGE, t->memory[high], cpu->ram[high]);
    } else if (opcode != JMP) {
        if (mode != IMMEDIATE) roles[address] |= CP_BYTE_DATA;
        cp_range *span = &t->out->spans[cpu->pc];
        if (mode > ABSOLUTE)
            *span = (cp_range){span->end ? CP_MIN(span->start, address) : address,
                               CP_MAX(span->end, address + 1U)};
        operate(t, cpu, opcode, address);
    }
}

static void start_song(void *user)
{
    tracker *t = user;
    t->a = t->x = t->y = 0;
    for (uint32_t address = 0; address < CP_MEMORY_SIZE; address++)
        t->memory[address] = cp_tune_holds(t->tune, address) ? address : 0;
}

bool cp_origins_trace(cp_ctx *ctx, const cp_psid *tune, cp_audition_opts opts, cp_origins *out)
{
    tracker *t = CP_NEW(ctx, tracker, 1);
    t->ctx = ctx;
    t->tune = tune;
    t->out = out;
    for (uint32_t opcode = 0; opcode < CP_COUNT(t->modes); opcode++)
        t->modes[opcode] = (uint8_t)mode_of((uint8_t)opcode);
    opts.tracer = &(cp_tracer){start_song, step, t};
    const bool ran = cp_audition_tune(ctx, tune, &opts, CP_NEW(ctx, cp_audition, 1));
    cp_free(t);
    return ran;
}

static uint8_t byte_at(const cp_psid *tune, uint32_t address)
{
    return cp_tune_holds(tune, address) ? tune->image.data[address - tune->load] : 0;
}

static uint32_t target_of(const cp_psid *tune, uint32_t at)
{
    const uint8_t first = byte_at(tune, at + 1);
    if (mode_of(byte_at(tune, at)) == RELATIVE)
        return (uint16_t)(at + 2 + first - (first & 0x80U) * 2);
    return first | (uint32_t)byte_at(tune, at + 2) << 8;
}

/* The size of the straight code at `start`, or 0 unless it is all documented opcodes on untouched
 * bytes and ends in a return, a jump or known code: what follows a branch that is always taken is
 * often data. */
static uint32_t unrun_size(const cp_psid *tune, const uint8_t *roles, uint32_t start)
{
    for (uint32_t at = start; cp_tune_holds(tune, at);) {
        const uint8_t opcode = byte_at(tune, at);
        const uint32_t size = size_of(mode_of(opcode));
        if (roles[at] & CP_BYTE_OPCODE) return at - start;
        const bool halts = (opcode & 0x0f) == 2 && opcode != LDX;
        if (!opcode || (opcode & 3) == 3 || halts || roles[at] ||
            !cp_tune_holds(tune, at + size - 1))
            return 0;
        for (uint32_t i = 1; i < size; i++)
            if (roles[at + i] & (CP_BYTE_OPCODE | CP_BYTE_OPERAND)) return 0;
        at += size;
        if (opcode == RTS || opcode == RTI || opcode == JMP || opcode == JMP_INDIRECT)
            return at - start;
    }
    return 0;
}

static void add_operand_clue(cp_ctx *ctx, const cp_psid *tune, cp_origins *origins, uint32_t at)
{
    const address_mode mode = mode_of(byte_at(tune, at));
    if (mode < ZERO_PAGE) return;
    cp_clue *clue = CP_NEW(ctx, cp_clue, 1);
    if (mode < ABSOLUTE)
        *clue = (cp_clue){at + 1, mode >= INDIRECT_X ? CP_CLUE_POINTER : CP_CLUE_ZERO_PAGE,
                          byte_at(tune, at + 1)};
    else
        *clue = (cp_clue){at + 2, CP_CLUE_PAGE, byte_at(tune, at + 2)};
    CP_PUSH(ctx, origins->clues, clue);
}

void cp_origins_add_unrun(cp_ctx *ctx, const cp_psid *tune, cp_origins *origins)
{
    uint8_t *roles = origins->roles;
    CP_VEC(uint32_t) leads = {0};
    const uint32_t tables[] = {tune->load, tune->init, tune->play};
    for (size_t i = 0; i < CP_COUNT(tables); i++)
        for (uint32_t at = tables[i]; byte_at(tune, at) == JMP; at += 3) CP_PUSH(ctx, leads, at);
    for (uint32_t at = tune->load; cp_tune_holds(tune, at); at++)
        if (roles[at] & CP_BYTE_OPCODE && mode_of(byte_at(tune, at)) == RELATIVE) {
            CP_PUSH(ctx, leads, at + 2);
            CP_PUSH(ctx, leads, target_of(tune, at));
        }
    while (leads.count) {
        uint32_t at = leads.at[--leads.count];
        for (const uint32_t end = at + unrun_size(tune, roles, at); at < end;) {
            const uint8_t opcode = byte_at(tune, at);
            if (opcode == JMP || opcode == JSR || mode_of(opcode) == RELATIVE)
                CP_PUSH(ctx, leads, target_of(tune, at));
            add_operand_clue(ctx, tune, origins, at);
            roles[at++] |= CP_BYTE_OPCODE;
            for (uint32_t i = 1; i < size_of(mode_of(opcode)); i++) roles[at++] |= CP_BYTE_OPERAND;
        }
    }
}
