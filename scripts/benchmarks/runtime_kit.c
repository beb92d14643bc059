/* The worst call of each of the game kit's routines on seeded random arguments. Bytes are those
 * that it adds to a game that has actors and a map. */
#include <stdio.h>
#include <string.h>

#include "tests/support/kit_rig.h"
#include "tests/support/random.h"

enum { CALLS = 20000, ACTORS = 24, ARGUMENT = 0x4000, SCORE_DIGITS = 6, RTS = 0x60 };
enum { KEY_ROWS = 0xdc00, KEY_COLUMNS = 0xdc01, WALLS_ONLY = 4 };

/* Sets up and makes one call, and returns its cycles. */
typedef uint32_t trial(machine *c64, const char *routine, uint64_t *seed);

static uint32_t on_words(machine *c64, const char *routine, uint64_t *seed)
{
    if (cp_symbol_value(&c64->linked.exports, "cp_fixed_operand") >= 0)
        machine_set_word(c64, "cp_fixed_operand", random_word(seed));
    return kit_call_word(c64, routine, random_word(seed), 1);
}

static uint32_t on_byte(machine *c64, const char *routine, uint64_t *seed)
{
    return kit_call(c64, routine, random_between(seed, 0, 63), 0, 0);
}

static uint32_t on_tile_size(machine *c64, const char *routine, uint64_t *seed)
{
    *machine_at(c64, "cp_map_tile_width") = 2;
    return on_words(c64, routine, seed);
}

static void put_actor(machine *c64, int index, int reach, uint64_t *seed)
{
    kit_actor actor = {.box = {6, 1}, .extent = {12, 20}};
    for (int axis = 0; axis < 2; axis++) {
        actor.at[axis] = random_between(seed, 0, 16 * reach);
        actor.speed[axis] = random_between(seed, -128, 128);
    }
    kit_put_actor(c64, index, &actor);
}

static uint32_t on_actor(machine *c64, const char *routine, uint64_t *seed)
{
    put_actor(c64, 0, 400, seed);
    return kit_call(c64, routine, random_between(seed, -16, 16), 0, 64);
}

static uint32_t in_bounds(machine *c64, const char *routine, uint64_t *seed)
{
    put_actor(c64, 0, 160, seed);
    return kit_call(c64, routine, 16, 0, 0);
}

static uint32_t among_actors(machine *c64, const char *routine, uint64_t *seed)
{
    *machine_at(c64, "cp_sprite_count") = ACTORS;
    for (int i = 0; i < ACTORS; i++) {
        put_actor(c64, i, 320, seed);
        machine_at(c64, "cp_actor_kind")[i] = machine_at(c64, "cp_actor_mask")[i] = 1;
        machine_at(c64, "cp_actor_category")[i] = i % 2;
    }
    return kit_call(c64, routine, 0, 0, 0);
}

/* The last key is down while *cpu->user is set. */
static uint8_t read_ports(cp_cpu *cpu, uint16_t address)
{
    const bool *is_down = cpu->user;
    return *is_down && address == KEY_COLUMNS ? cpu->ram[KEY_ROWS] | 0x7f : 0xff;
}

static uint32_t on_keys(machine *c64, const char *routine, bool is_down, uint64_t *seed)
{
    c64->cpu.watch[KEY_COLUMNS >> 8] = CP_WATCH_READ;
    c64->cpu.read = read_ports;
    c64->cpu.user = &is_down;
    if (is_down) machine_call(c64, "cp_keys_update");
    const uint32_t cycles = on_byte(c64, routine, seed);
    c64->cpu.user = NULL;
    return cycles;
}

static uint32_t with_key_down(machine *c64, const char *routine, uint64_t *seed)
{
    return on_keys(c64, routine, true, seed);
}

static uint32_t at_rest(machine *c64, const char *routine, uint64_t *seed)
{
    return on_keys(c64, routine, false, seed);
}

static uint32_t in_scene(machine *c64, const char *routine, uint64_t *seed)
{
    const uint8_t scene[] = {0xff, 0xff, 0, 0, 8, ARGUMENT >> 8, 0, 0, RTS};
    memcpy(c64->cpu.ram + ARGUMENT, scene, sizeof scene);
    kit_call_word(c64, "cp_scene_init_resident", ARGUMENT, 0);
    kit_call(c64, "cp_scene_go", 0, random_between(seed, 0, 255), 0);
    machine_call(c64, routine);
    return machine_call(c64, routine);
}

static uint32_t on_score(machine *c64, const char *routine, uint64_t *seed)
{
    kit_call_word(c64, "cp_decimal_use", ARGUMENT, SCORE_DIGITS);
    kit_call_word(c64, "cp_decimal_set", random_word(seed), 0);
    memcpy(c64->cpu.ram + ARGUMENT + SCORE_DIGITS, c64->cpu.ram + ARGUMENT, SCORE_DIGITS);
    const bool compares = strstr(routine, "compare");
    return kit_call_word(c64, routine,
                         compares ? ARGUMENT + SCORE_DIGITS : random_between(seed, 0, 9999), 0);
}

static uint32_t on_text(machine *c64, const char *routine, uint64_t *seed)
{
    static const char text[] = "TWENTY LETTERS LONG.";
    memcpy(c64->cpu.ram + ARGUMENT, text, sizeof text);
    kit_call(c64, "cp_text_at", 0, random_between(seed, 0, 19), random_between(seed, 0, 14));
    const bool is_area = strstr("cp_text_fill cp_text_box cp_text_clear", routine);
    if (is_area) return kit_call(c64, routine, ' ', 20, 10);
    const bool is_number = strstr(routine, "number");
    return kit_call_word(c64, routine, is_number ? random_word(seed) : ARGUMENT, 5);
}

static const struct {
    const char *name, *module, *routine;
    trial *run;
} lines[] = {
    {"fixed-multiply", "fixed-multiply", "cp_fixed_multiply", on_words},
    {"fixed-divide", "fixed-divide", "cp_fixed_divide", on_words},
    {"fixed-sine", "fixed-sine", "cp_fixed_cosine", on_words},
    {"sine", "sine", "cp_cosine", on_words},
    {"fixed-to-pixels", "fixed-pixels", "cp_fixed_to_pixels", on_words},
    {"pixel-to-tile", "tile-pixels", "cp_pixel_to_tile_x", on_tile_size},
    {"tile-to-pixel", "tile-pixels", "cp_tile_to_pixel_x", on_tile_size},
    {"motion-accelerate", "motion", "cp_motion_accelerate_x", on_actor},
    {"motion-friction", "motion", "cp_motion_friction_x", on_actor},
    {"motion-fall", "motion", "cp_motion_fall", on_actor},
    {"motion-move", "motion-move", "cp_motion_move", on_actor},
    {"motion-bounce", "motion-bounce", "cp_motion_bounce_y", on_actor},
    {"motion-confine-inside", "motion-confine", "cp_motion_confine", in_bounds},
    {"motion-confine-corner", "motion-confine", "cp_motion_confine", on_actor},
    {"overlap-24", "overlap", "cp_overlap_actor", among_actors},
    {"joystick", "joystick", "cp_joy_update", at_rest},
    {"keyboard-idle", "keyboard", "cp_keys_update", at_rest},
    {"keyboard", "keyboard", "cp_keys_update", with_key_down},
    {"key-held", "keyboard", "cp_key_released", with_key_down},
    {"key-typed", "keyboard", "cp_key_typed", with_key_down},
    {"key-character", "key-character", "cp_key_character", on_byte},
    {"scene-update", "scene", "cp_scene_update", in_scene},
    {"decimal-add", "decimal", "cp_decimal_add", on_score},
    {"decimal-subtract", "decimal", "cp_decimal_subtract", on_score},
    {"decimal-compare", "decimal", "cp_decimal_compare", on_score},
    {"random", "random", "cp_random", on_byte},
    {"random-below", "random-below", "cp_random_below", on_byte},
    {"noise", "random-noise", "cp_noise", on_byte},
    {"text-put", "text", "cp_text_put", on_text},
    {"text-print-20", "text-print", "cp_text_print", on_text},
    {"text-number", "text-number", "cp_text_number", on_text},
    {"text-decimal-5", "text-number", "cp_text_decimal", on_text},
    {"text-fill-20x10", "text-fill", "cp_text_fill", on_text},
    {"text-box-20x10", "text-box", "cp_text_box", on_text},
    {"text-clear", "text-fill", "cp_text_clear", on_text},
};

/* The padding before the actors' aligned tables is left out. */
static int32_t unaligned_bytes(cp_ctx *ctx, const char *modules)
{
    static const char *const sizes[] = {"__CODE_SIZE__", "__RODATA_SIZE__", "__DATA_SIZE__",
                                        "__BSS_SIZE__"};
    const machine *c64 = kit_new(ctx, modules);
    int32_t bytes = 0;
    for (size_t i = 0; i < CP_COUNT(sizes); i++)
        bytes += CP_MAX(0, cp_symbol_value(&c64->linked.exports, sizes[i]));
    return bytes;
}

static void print_line(cp_ctx *ctx, const char *name, const char *module, uint32_t cycles)
{
    const int32_t with = unaligned_bytes(ctx, cp_format(ctx, "actors map %s", module));
    printf("%s\t%u\t%d\n", name, cycles, with - unaligned_bytes(ctx, "actors map"));
}

static void sweep_anywhere(cp_ctx *ctx, int size)
{
    uint64_t seed = 1;
    machine *c64 = kit_new_map(ctx, "sweep", (int[]){size, size}, (int[]){64, 64}, 4, &seed).c64;
    uint32_t worst = 0;
    for (int i = 0; i < CALLS; i++) {
        put_actor(c64, 0, 500, &seed);
        const uint32_t cycles = kit_call(c64, "cp_sweep", 0, 0, 0);
        worst = CP_MAX(worst, cycles);
    }
    print_line(ctx, cp_format(ctx, "sweep-%dx%d", size, size), "sweep", worst);
}

static void walk(cp_ctx *ctx, const char *name, int options)
{
    enum { WIDTH = 64, HEIGHT = 8 };
    uint64_t seed = 1;
    scroll_rig rig = kit_new_map(ctx, "sweep", (int[]){2, 2}, (int[]){WIDTH, HEIGHT}, 1, &seed);
    for (int i = 0; i < WIDTH * HEIGHT; i++) rig.map[i] = i / WIDTH >= HEIGHT / 2;
    memcpy(rig.materials, (uint8_t[]){0, 1}, 2);
    uint32_t worst = 0;
    for (int x = 0; x < 900; x++) {
        kit_put_actor(rig.c64, 0, &(kit_actor){{16 * x, 16 * 43}, {32, 4}, {6, 1}, {12, 20}});
        const uint32_t cycles = kit_call(rig.c64, "cp_sweep", options, 0, 0);
        worst = CP_MAX(worst, cycles);
    }
    print_line(ctx, name, "sweep", worst);
}

int main(void)
{
    cp_ctx *ctx = cp_ctx_new();
    walk(ctx, "sweep-walk", 0);
    walk(ctx, "sweep-walk-walls-only", WALLS_ONLY);
    for (int size = 1; size <= 4; size++) sweep_anywhere(ctx, size);
    for (size_t i = 0; i < CP_COUNT(lines); i++) {
        machine *c64 = kit_new(ctx, lines[i].module);
        uint64_t seed = 1;
        uint32_t worst = 0;
        for (int call = 0; call < CALLS / 10; call++) {
            const uint32_t cycles = lines[i].run(c64, lines[i].routine, &seed);
            worst = CP_MAX(worst, cycles);
        }
        print_line(ctx, lines[i].name, lines[i].module, worst);
    }
    cp_ctx_free(ctx);
    return 0;
}
