#include "tests/support/beam.h"

#include <stdlib.h>
#include <string.h>

enum {
    X_HIGH = 0x10,
    CONTROL_Y = 0x11,
    RASTER = 0x12,
    ENABLE = 0x15,
    EXPAND_Y = 0x17,
    IRQ_STATUS = 0x19,
    IRQ_ENABLE = 0x1a,
    BEHIND = 0x1b,
    MULTI = 0x1c,
    EXPAND_X = 0x1d,
    COLOR = 0x27,
    VIC_PAGE = 0xd0,
    LAST_VISIBLE = 250,
    ACCESS_CYCLES = 4, /* an absolute load or store */
    FETCH_CYCLES = 8,  /* before a line's end, sprite 0 stops the CPU */
};

static shown_sprite registers_of(const beam *vic, uint8_t slot)
{
    const uint8_t *at = vic->registers;
    const unsigned flags = (at[X_HIGH] >> slot & 1) | (at[BEHIND] >> slot & 1) << 3 |
                           (at[EXPAND_X] >> slot & 1) << 5 | (at[EXPAND_Y] >> slot & 1) << 6 |
                           (at[MULTI] >> slot & 1) << 7;
    return (shown_sprite){slot,
                          at[(size_t)2 * slot],
                          at[2 * slot + 1],
                          vic->c64->cpu.ram[vic->pointers + slot],
                          at[COLOR + slot] & 15,
                          (uint8_t)flags};
}

static void check_running(beam *vic, uint8_t slot)
{
    const shown_sprite now = registers_of(vic, slot);
    if (vic->line >= 50 && vic->line <= LAST_VISIBLE &&
        memcmp(&now, &vic->running[slot], sizeof now) != 0)
        vic->frame.glitches++;
}

static void fetch_sprites(beam *vic)
{
    for (uint8_t slot = 0; slot < 8; slot++) {
        if (vic->lines_left[slot]) {
            check_running(vic, slot);
            if (--vic->lines_left[slot]) continue;
        }
        if (!(vic->registers[ENABLE] >> slot & 1) ||
            vic->registers[2 * slot + 1] != (vic->line & 0xff))
            continue;
        vic->running[slot] = registers_of(vic, slot);
        vic->lines_left[slot] = vic->registers[EXPAND_Y] >> slot & 1 ? 42 : 21;
        if (vic->line && vic->line < LAST_VISIBLE && vic->frame.shown_count < BEAM_MOST_SHOWN)
            vic->frame.shown[vic->frame.shown_count++] = vic->running[slot];
    }
}

static bool is_stopped(const beam *vic)
{
    const bool bad_line = vic->line >= 0x30 && vic->line <= 0xf7 &&
                          (vic->line & 7) == (vic->registers[CONTROL_Y] & 7U);
    if (bad_line && vic->cycle >= 11 && vic->cycle < 54) return true;
    const uint32_t since = (vic->cycle + FETCH_CYCLES + 1) % vic->line_cycles;
    for (uint32_t slot = 0; slot < 8 && 2 * slot <= since && since < 19; slot++)
        if (vic->lines_left[slot] && since < 2 * slot + 5) return true;
    return false;
}

static void tick(beam *vic)
{
    if (++vic->cycle == vic->line_cycles - FETCH_CYCLES - 1) fetch_sprites(vic);
    if (vic->cycle < vic->line_cycles) return;
    vic->cycle = 0;
    vic->line = (vic->line + 1) % vic->lines;
    if (vic->line == vic->compare) vic->raised = true;
    if (vic->line != LAST_VISIBLE + 1) return;
    vic->last_frame = vic->frame;
    vic->frame = (beam_frame){0};
    vic->frame_count++;
}

void beam_advance(beam *vic, uint32_t cycles)
{
    while (cycles) {
        tick(vic);
        cycles -= !is_stopped(vic);
    }
}

static beam *reach_access(cp_cpu *cpu)
{
    beam *vic = cpu->user;
    beam_advance(vic, ACCESS_CYCLES - vic->accessed);
    vic->accessed = ACCESS_CYCLES;
    return vic;
}

static uint8_t read_register(cp_cpu *cpu, uint16_t address)
{
    const beam *vic = reach_access(cpu);
    const uint8_t value = vic->registers[address & 0x3f];
    switch (address & 0x3f) {
    case RASTER: return (uint8_t)vic->line;
    case CONTROL_Y: return (uint8_t)((value & 0x7f) | (vic->line >> 8) << 7);
    case IRQ_STATUS: return vic->raised ? 0x81 : 0;
    default: return value;
    }
}

static void write_register(cp_cpu *cpu, uint16_t address, uint8_t value)
{
    beam *vic = reach_access(cpu);
    const uint32_t before = vic->compare;
    vic->frame.written[vic->line] = true;
    vic->registers[address & 0x3f] = value;
    vic->compare = vic->registers[RASTER] | (vic->registers[CONTROL_Y] & 0x80U) << 1;
    if (vic->compare != before && vic->compare == vic->line) vic->raised = true;
    if ((address & 0x3f) == IRQ_STATUS && value & 1) vic->raised = false;
}

void beam_attach(beam *vic, machine *c64, bool ntsc)
{
    *vic = (beam){c64, ntsc ? 65 : 63, ntsc ? 263 : 312, .pointers = 0x07f8};
    vic->registers[CONTROL_Y] = 0x1b;
    c64->cpu.watch[VIC_PAGE] = CP_WATCH_READ | CP_WATCH_WRITE;
    c64->cpu.read = read_register;
    c64->cpu.write = write_register;
    c64->cpu.user = vic;
}

bool beam_interrupt(beam *vic)
{
    cp_cpu *cpu = &vic->c64->cpu;
    if (!vic->raised || !(vic->registers[IRQ_ENABLE] & 1) || cpu->p & CP_FLAG_I) return false;
    const uint8_t pushed[] = {(uint8_t)(cpu->pc >> 8), (uint8_t)cpu->pc, cpu->p};
    for (size_t i = 0; i < sizeof pushed; i++) cpu->ram[0x100 + cpu->s--] = pushed[i];
    cpu->p |= CP_FLAG_I;
    cpu->pc = (uint16_t)(cpu->ram[0xfffe] | cpu->ram[0xffff] << 8);
    beam_advance(vic, 7);
    return true;
}

uint32_t beam_step(beam *vic)
{
    cp_cpu *cpu = &vic->c64->cpu;
    const uint64_t start = cpu->cycles;
    vic->accessed = 0;
    if (cp_cpu_run(cpu, 1) != CP_CPU_LIMIT) abort();
    const uint32_t cycles = (uint32_t)(cpu->cycles - start);
    beam_advance(vic, cycles - vic->accessed);
    return cycles;
}
