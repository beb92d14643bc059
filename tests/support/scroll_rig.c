#include "tests/support/scroll_rig.h"

#include <string.h>

#include "tests/support/random.h"

enum { CODE = 0x0801, CHARSET = 0x5000, MAP = 0x5803, MATERIALS = 0x9711, TILES = 0x9833 };
enum { COLOR = 0xb855, INFO = 0xe000, MAX_TILE = 8, MAX_MODULES = 8, MOST_CELLS = 0x1700 };

static const char *variant(cp_ctx *ctx, const rig_opts *opts, char dash)
{
    static const char *const axes[] = {[RIG_H] = "h", [RIG_V] = "v", [RIG_8WAY] = "8way"};
    char *name = cp_format(ctx, "scroll-%s%s%s", axes[opts->axes], opts->color ? "-color" : "",
                           opts->compact ? "-compact" : "");
    for (char *letter = name; *letter; letter++)
        if (*letter == '-') *letter = dash;
    return name;
}

cp_link_opts rig_link_opts(cp_ctx *ctx, const rig_opts *opts)
{
    const char **modules = CP_NEW(ctx, const char *, MAX_MODULES);
    modules[0] = variant(ctx, opts, '-');
    for (size_t i = 0; opts->more_modules && opts->more_modules[i]; i++)
        modules[i + 1] = opts->more_modules[i];
    const cp_symbol settings[] = {
        {"cp_scroll_screen_a", RIG_SCREEN_A},
        {"cp_scroll_screen_b", RIG_SCREEN_B},
        {"cp_scroll_left", opts->corner[0]},
        {"cp_scroll_top", opts->corner[1]},
        {"cp_scroll_columns", opts->window[0]},
        {"cp_scroll_rows", opts->window[1]},
        {"cp_scroll_max_speed", opts->speed},
        {"cp_scroll_ntsc", 0},
        {"cp_scroll_stolen", 0},
        {"cp_scroll_panel", 0},
    };
    cp_link_opts link = {.modules = modules, .address = CODE, .zero_page = 0x10};
    for (size_t i = 0; i < CP_COUNT(settings); i++) CP_PUSH(ctx, link.symbols, settings[i]);
    return link;
}

static uint8_t *put_word(uint8_t *at, int value)
{
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
    return at + 2;
}

static void write_info(uint8_t *info, const rig_opts *opts)
{
    const int words[] = {MAP,     TILES,        COLOR,        MATERIALS,
                         CHARSET, opts->map[0], opts->map[1], opts->kinds};
    const int bytes[] = {opts->tile[0], opts->tile[1],   0, 1, 2, 3, 4, RIG_FIXED_COLOR,
                         RIG_BLANK,     RIG_BLANK_COLOR, 0, 0, 0, 0, 0, 0};
    for (size_t i = 0; i < CP_COUNT(words); i++) info = put_word(info, words[i]);
    for (size_t i = 0; i < CP_COUNT(bytes); i++) *info++ = (uint8_t)bytes[i];
    for (int axis = 0; axis < 2; axis++) info = put_word(info, opts->map[axis] * opts->tile[axis]);
    for (int axis = 0, stride = opts->kinds; axis < 2; stride *= opts->tile[axis++])
        for (int shift = 0; shift <= 8; shift += 8)
            for (int i = 0; i < MAX_TILE; i++) *info++ = (uint8_t)(i * stride >> shift);
    for (int row = 0; row < opts->map[1]; row++) info = put_word(info, MAP + row * opts->map[0]);
}

static uint8_t *fill(uint8_t *at, int count, int bound, uint64_t *seed)
{
    for (int i = 0; i < count; i++) at[i] = (uint8_t)random_below(seed, (uint32_t)bound);
    return at;
}

void rig_load_map(scroll_rig *rig, uint64_t *seed)
{
    rig_opts *opts = &rig->opts;
    const int tile_cells = opts->tile[0] * opts->tile[1];
    opts->kinds = CP_MIN(opts->kinds, MOST_CELLS / tile_cells);
    cp_cpu *cpu = &rig->c64->cpu;
    rig->map = fill(cpu->ram + MAP, opts->map[0] * opts->map[1], opts->kinds, seed);
    rig->tiles = fill(cpu->ram + TILES, tile_cells * opts->kinds, 256, seed);
    rig->color = fill(cpu->ram + COLOR, tile_cells * opts->kinds, 16, seed);
    rig->materials = fill(cpu->ram + MATERIALS, opts->kinds, 256, seed);
    write_info(cpu->ram + INFO, opts);
    cpu->a = INFO & 0xff;
    cpu->x = INFO >> 8;
    machine_call(rig->c64, "cp_map_use");
}

scroll_rig rig_new(cp_ctx *ctx, const rig_opts *opts, uint64_t *seed)
{
    const cp_link_opts link = rig_link_opts(ctx, opts);
    scroll_rig rig = {.opts = *opts, .ctx = ctx, .c64 = machine_new(ctx, &link)};
    memset(rig.c64->cpu.ram + RIG_SCREEN_A, RIG_UNTOUCHED, CHARSET - RIG_SCREEN_A);
    memset(rig.c64->cpu.ram + RIG_COLOR_RAM, RIG_UNTOUCHED, 0x400);
    rig_load_map(&rig, seed);
    return rig;
}

const char *rig_name(const scroll_rig *rig, const char *suffix)
{
    return cp_format(rig->ctx, "cp_%s_%s", variant(rig->ctx, &rig->opts, '_'), suffix);
}

int rig_word(scroll_rig *rig, const char *name_x, int axis)
{
    const uint8_t *word = machine_at(rig->c64, name_x) + (ptrdiff_t)2 * axis;
    return word[0] | word[1] << 8;
}

void rig_set_word(scroll_rig *rig, const char *name_x, int axis, int value)
{
    put_word(machine_at(rig->c64, name_x) + (ptrdiff_t)2 * axis, value & 0xffff);
}

static uint32_t interrupt(scroll_rig *rig)
{
    const char *show = rig_name(rig, "show"), *paint = rig_name(rig, "paint");
    const bool paints_first = machine_symbol(rig->c64, rig_name(rig, "paint_line")) < 251;
    const uint32_t first = machine_call(rig->c64, paints_first ? paint : show);
    return first + machine_call(rig->c64, paints_first ? show : paint);
}

void rig_start(scroll_rig *rig, int x, int y)
{
    rig_set_word(rig, "cp_scroll_goal_x", 0, x);
    rig_set_word(rig, "cp_scroll_goal_x", 1, y);
    machine_call(rig->c64, rig_name(rig, "start"));
    rig->paint_cycles = interrupt(rig);
}

uint32_t rig_frame(scroll_rig *rig)
{
    rig->build_cycles = machine_call(rig->c64, rig_name(rig, "update"));
    const uint32_t cycles = rig->paint_cycles + rig->build_cycles;
    rig->paint_cycles = interrupt(rig);
    return cycles;
}

void rig_steer(scroll_rig *rig, uint64_t *seed)
{
    const int most = 256 * rig->opts.speed;
    const bool turns_both = !random_below(seed, 16);
    for (int axis = 0; axis < 2; axis++) {
        if (!turns_both && random_below(seed, 24)) continue;
        const int any = (int)random_below(seed, 2U * (uint32_t)most + 1) - most;
        const int speeds[] = {0, most, -most, most, -most, 256, -256, any, any};
        rig_set_word(rig, "cp_scroll_speed_x", axis, speeds[random_below(seed, CP_COUNT(speeds))]);
    }
}
