#include "tests/support/sprite_rig.h"

#include <string.h>

enum {
    CODE_START = 0x1000,
    ZERO_PAGE = 0x10,
    IDLE = 0x0200,
    OPCODE_STA = 0x8d,
    OPCODE_STA_Y = 0x99
};

static const struct {
    const char *modules[3], *init, *install, *update, *frame;
} builds[] = {
    {{"mux"}, "cp_mux_init", "cp_mux_install", "cp_mux_update", "cp_mux_frame"},
    {{"mux", "mux-shuffled"},
     "cp_mux_init",
     "cp_mux_install",
     "cp_mux_update_shuffled",
     "cp_mux_frame"},
    {{"mux-compact", "mux-compact-raster"},
     "cp_mux_compact_init",
     "cp_mux_compact_install",
     "cp_mux_compact_update",
     "cp_mux_compact_frame"},
};

static const char *const columns[] = {"cp_sprite_x",       "cp_sprite_y",     "cp_sprite_flags",
                                      "cp_sprite_pointer", "cp_sprite_color", "cp_sprite_overlay"};

void sprite_table_put(machine *c64, size_t index, table_sprite sprite)
{
    for (size_t i = 0; i < CP_COUNT(columns); i++)
        machine_at(c64, columns[i])[index] = ((const uint8_t *)&sprite)[i];
}

table_sprite sprite_table_get(machine *c64, size_t index)
{
    table_sprite sprite;
    for (size_t i = 0; i < CP_COUNT(columns); i++)
        ((uint8_t *)&sprite)[i] = machine_at(c64, columns[i])[index];
    return sprite;
}

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static bool loads_a_color(const cp_cpu *cpu)
{
    const uint8_t *code = cpu->ram + cpu->pc;
    return (code[0] == OPCODE_STA || code[0] == OPCODE_STA_Y) && word_at(code + 1) >= 0xd027 &&
           word_at(code + 1) <= 0xd02e;
}

/* Runs the interrupt that has just been entered. */
static void serve(sprite_rig *rig)
{
    machine *c64 = rig->vic.c64;
    cp_cpu *cpu = &c64->cpu;
    const uint16_t frame = machine_symbol(c64, builds[rig->setup.build].frame);
    const uint16_t guest = machine_symbol(c64, "cp_raster_guest");
    const uint16_t guest_end = machine_symbol(c64, "cp_raster_guest_end");
    const bool is_own = cpu->pc != word_at(machine_at(c64, "cp_raster_vector"));
    const int outside = cpu->s + 3;
    int counted_below = is_own ? outside : 0;
    uint32_t cycles = is_own ? 7 : 0, loaded = 0, entered = 0;
    const uint16_t entrance = cpu->pc;
    bool alone = is_own;
    while (cpu->s != outside) {
        if (cpu->pc == frame) counted_below = cpu->s + 2;
        entered += cpu->pc >> 8 == entrance >> 8 && (cpu->pc - entrance) % 16 == 0 &&
                   cpu->ram[cpu->pc] == cpu->ram[entrance];
        alone = alone && cpu->pc != guest && cpu->pc != guest_end && entered <= 1;
        loaded += loads_a_color(cpu);
        if (cpu->s >= counted_below) counted_below = 0;
        const uint32_t step = beam_step(&rig->vic);
        if (counted_below) cycles += step;
    }
    rig->cycles += cycles;
    if (alone && loaded < CP_COUNT(rig->longest_interrupt))
        rig->longest_interrupt[loaded] = CP_MAX(rig->longest_interrupt[loaded], cycles);
}

void sprite_rig_call(sprite_rig *rig, const char *name, uint8_t a, uint8_t x)
{
    cp_cpu *cpu = &rig->vic.c64->cpu;
    cpu->ram[0x100 + cpu->s--] = (IDLE - 1) >> 8;
    cpu->ram[0x100 + cpu->s--] = (IDLE - 1) & 0xff;
    cpu->pc = machine_symbol(rig->vic.c64, name);
    cpu->a = a;
    cpu->x = x;
    while (cpu->pc != IDLE) {
        rig->cycles += beam_step(&rig->vic);
        while (beam_interrupt(&rig->vic)) serve(rig);
    }
}

/* The main program is taken to be in instructions of the longest kind. */
static void idle(sprite_rig *rig)
{
    beam_advance(&rig->vic, 7);
    while (beam_interrupt(&rig->vic)) serve(rig);
}

void sprite_rig_frame(sprite_rig *rig, const table_sprite *sprites)
{
    const uint32_t frame = rig->vic.frame_count;
    for (size_t i = 0; i < rig->setup.count; i++) sprite_table_put(rig->vic.c64, i, sprites[i]);
    sprite_rig_call(rig, builds[rig->setup.build].update, 0, 0);
    const uint8_t *pending = machine_at(rig->vic.c64, "cp_sprite_pending");
    while (rig->vic.frame_count == frame || *pending) idle(rig);
}

static uint32_t own_bytes(cp_ctx *ctx, cp_link_opts opts)
{
    static const char *const dispatcher[] = {"cp_raster_install",     "cp_raster_limit",
                                             "cp_raster_guest",       "cp_raster_guest_vector",
                                             "cp_raster_guest_start", "cp_raster_guest_end"};
    opts.symbols = (cp_symbols){0};
    for (size_t i = 0; i < CP_COUNT(dispatcher); i++)
        CP_PUSH(ctx, opts.symbols, (cp_symbol){dispatcher[i], 0x300});
    return machine_new(ctx, &opts)->linked.size;
}

sprite_rig *sprite_rig_new(cp_ctx *ctx, mux_setup setup)
{
    cp_link_opts opts = {builds[setup.build].modules, CODE_START, ZERO_PAGE};
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"cp_sprite_reserved", setup.reserved});
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"cp_mux_margin", setup.margin});
    sprite_rig *rig = CP_NEW(ctx, sprite_rig, 1);
    rig->setup = setup;
    rig->bytes = own_bytes(ctx, opts);
    beam_attach(&rig->vic, machine_new(ctx, &opts), setup.ntsc);
    if (setup.ntsc) *machine_at(rig->vic.c64, "cp_sprite_top") = NTSC_TOP;
    sprite_rig_call(rig, builds[setup.build].init, setup.count, setup.usual_mode);
    sprite_rig_call(rig, builds[setup.build].install, 0, 0);
    return rig;
}
