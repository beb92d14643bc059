#include "tests/support/kit_rig.h"

#include <string.h>

#include "tests/support/random.h"

enum { CODE = 0x1000, KINDS = 64, FIRST_OWN_MATERIAL = 6 };

static const char *const low_arrays[] = {"cp_actor_x_low", "cp_actor_y_low", "cp_actor_dx_low",
                                         "cp_actor_dy_low"};
static const char *const high_arrays[] = {"cp_actor_x_high", "cp_actor_y_high", "cp_actor_dx_high",
                                          "cp_actor_dy_high"};
static const char *const box_arrays[] = {"cp_actor_box_x", "cp_actor_box_y", "cp_actor_box_width",
                                         "cp_actor_box_height"};

machine *kit_new(cp_ctx *ctx, const char *modules)
{
    cp_strings names = {0};
    char *rest = NULL;
    for (char *name = strtok_r(cp_format(ctx, "%s", modules), " ", &rest); name;
         name = strtok_r(NULL, " ", &rest))
        CP_PUSH(ctx, names, name);
    CP_PUSH(ctx, names, NULL);
    return machine_new(ctx, &(cp_link_opts){names.at, CODE, .zero_page = 0x80});
}

scroll_rig kit_new_map(cp_ctx *ctx, const char *module, const int tile[2], const int map[2],
                       int rarity, uint64_t *seed)
{
    scroll_rig rig = {
        .opts = {.tile = {tile[0], tile[1]}, .map = {map[0], map[1]}, .kinds = KINDS},
        .c64 = kit_new(ctx, module),
        .ctx = ctx,
    };
    rig_load_map(&rig, seed);
    for (int kind = 0; kind < rig.opts.kinds; kind++) {
        const int most = random_below(seed, 4) ? FIRST_OWN_MATERIAL - 1 : 40;
        rig.materials[kind] = random_below(seed, rarity) ? 0 : random_between(seed, 1, most);
    }
    return rig;
}

uint32_t kit_call(machine *c64, const char *name, int a, int x, int y)
{
    c64->cpu.a = (uint8_t)a;
    c64->cpu.x = (uint8_t)x;
    c64->cpu.y = (uint8_t)y;
    c64->cpu.p = c64->cpu.cycles & (CP_FLAG_C | CP_FLAG_Z);
    return machine_call(c64, name);
}

uint32_t kit_call_word(machine *c64, const char *name, int word, int y)
{
    return kit_call(c64, name, word, (uint16_t)word >> 8, y);
}

uint16_t kit_result(const machine *c64)
{
    return c64->cpu.a | c64->cpu.x << 8;
}

bool kit_carry(const machine *c64)
{
    return c64->cpu.p & CP_FLAG_C;
}

void kit_put_actor(machine *c64, int index, const kit_actor *actor)
{
    for (int i = 0; i < 4; i++) {
        const uint16_t word = i < 2 ? actor->at[i] : actor->speed[i - 2];
        machine_at(c64, low_arrays[i])[index] = (uint8_t)word;
        machine_at(c64, high_arrays[i])[index] = word >> 8;
        machine_at(c64, box_arrays[i])[index] = i < 2 ? actor->box[i] : actor->extent[i - 2];
    }
}

kit_actor kit_get_actor(machine *c64, int index)
{
    kit_actor actor;
    for (int i = 0; i < 4; i++) {
        const int word =
            machine_at(c64, low_arrays[i])[index] | machine_at(c64, high_arrays[i])[index] << 8;
        const int byte = machine_at(c64, box_arrays[i])[index];
        if (i < 2)
            actor.at[i] = word, actor.box[i] = byte;
        else
            actor.speed[i - 2] = (int16_t)word, actor.extent[i - 2] = byte;
    }
    return actor;
}

int random_between(uint64_t *seed, int least, int most)
{
    return least + (int)random_below(seed, (uint32_t)(most - least + 1));
}

int random_word(uint64_t *seed)
{
    if (!random_below(seed, 32)) return (int16_t)random_between(seed, 0x7ffe, 0x8001);
    const int reach = 1 << random_below(seed, 16);
    return random_between(seed, -reach, reach - 1);
}
