#include "tests/support/actor_rig.h"

#include <stdio.h>
#include <string.h>

enum { HEAD_SIZE = 6 };

static void put_scripts(cp_ctx *ctx, machine *c64, const anim_script *scripts, size_t count)
{
    cp_buf plane = {0};
    cp_fill(ctx, &plane, 0, 2 * count);
    for (size_t i = 0; i < count; i++) {
        const size_t size = scripts[i].step_count * sizeof(anim_step);
        plane.data[2 * i] = (uint8_t)plane.size;
        plane.data[2 * i + 1] = (uint8_t)(plane.size >> 8);
        cp_put(ctx, &plane, &scripts[i], HEAD_SIZE);
        cp_put(ctx, &plane, scripts[i].steps, size);
        cp_put_byte(ctx, &plane, 0);
        cp_put_le(ctx, &plane, scripts[i].loops ? size : 0, 2);
    }
    memcpy(c64->cpu.ram + ANIMS_ADDRESS, plane.data, plane.size);
}

machine *actor_rig_new(cp_ctx *ctx, const char *module, uint8_t count, const anim_script *scripts,
                       size_t script_count)
{
    machine *c64 =
        machine_new(ctx, &(cp_link_opts){(const char *const[]){module, NULL}, 0x1000, 0x10});
    put_scripts(ctx, c64, scripts, script_count);
    actor_call(c64, "cp_sprite_init", count, 0, 0);
    machine_call(c64, "cp_actor_init");
    return c64;
}

uint32_t actor_call(machine *c64, const char *name, unsigned a, unsigned x, unsigned y)
{
    c64->cpu.a = (uint8_t)a;
    c64->cpu.x = (uint8_t)x;
    c64->cpu.y = (uint8_t)y;
    return machine_call(c64, name);
}

void actor_put_field(machine *c64, const char *name, size_t actor, uint32_t value)
{
    char array[32];
    snprintf(array, sizeof array, "%s_low", name);
    machine_at(c64, array)[actor] = (uint8_t)value;
    snprintf(array, sizeof array, "%s_high", name);
    machine_at(c64, array)[actor] = (uint8_t)(value >> 8);
}

uint8_t actor_spawn(machine *c64, uint8_t animation, uint32_t x, uint32_t y)
{
    actor_call(c64, "cp_actor_spawn", 1, 0, 0);
    const uint8_t actor = c64->cpu.x;
    actor_call(c64, "cp_actor_dress", ANIMS_ADDRESS & 0xff, actor, ANIMS_ADDRESS >> 8);
    actor_call(c64, "cp_actor_play", animation, actor, 0);
    machine_set_word(c64, "cp_actor_at_x", x);
    machine_set_word(c64, "cp_actor_at_y", y);
    actor_call(c64, "cp_actor_place", 0, actor, 0);
    return actor;
}
