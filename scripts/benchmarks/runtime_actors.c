/* The lines of scripts/bench runtime for actors, animation and the direct renderer. */
#include <stdio.h>

#include "tests/support/actor_rig.h"
#include "tests/support/random.h"

enum { FRAMES = 4000, ACTORS = 24, VISIBLE = 18, OVERLAID = 4, SCRIPTS = 12 };

typedef struct {
    int32_t at, speed, first, last; /* in 16ths of a pixel */
} shuttle;

static void make_scripts(anim_script *scripts)
{
    for (uint8_t i = 0; i < (uint8_t)SCRIPTS; i++) {
        scripts[i] = (anim_script){0, 0, 4, 2, 16, 18, 4, true};
        for (uint8_t step = 0; step < 4; step++)
            scripts[i].steps[step] = (anim_step){4 + i % 5, step, step, 1,
                                                 SPRITE_MULTI | (i < OVERLAID) * SPRITE_OVERLAY};
    }
}

static shuttle shuttle_new(uint64_t *seed, int32_t first, int32_t last)
{
    const int32_t at = first + (int32_t)random_below(seed, (uint32_t)(last - first));
    return (shuttle){at * 16, 8 + (int32_t)random_below(seed, 40), first * 16, last * 16};
}

static uint32_t steer(shuttle *it)
{
    if (it->at + it->speed < it->first || it->at + it->speed > it->last) it->speed = -it->speed;
    it->at += it->speed;
    return (uint32_t)it->speed;
}

static machine *measure_actors(cp_ctx *ctx, const char *name, uint8_t seekers)
{
    anim_script scripts[SCRIPTS];
    shuttle across[ACTORS], down[ACTORS];
    uint64_t seed = 1;
    make_scripts(scripts);
    machine *c64 = actor_rig_new(ctx, "actors", ACTORS, scripts, SCRIPTS);
    for (uint8_t i = 0; i < (uint8_t)ACTORS; i++) {
        across[i] = i < VISIBLE ? shuttle_new(&seed, 0, 296) : shuttle_new(&seed, 400, 800);
        down[i] = shuttle_new(&seed, 0, 179);
        actor_spawn(c64, i < OVERLAID ? i : OVERLAID + i % (SCRIPTS - OVERLAID),
                    (uint32_t)across[i].at / 16, (uint32_t)down[i].at / 16);
        machine_at(c64, i < seekers ? "cp_actor_mask" : "cp_actor_category")[i] = 1;
        machine_call(c64, "cp_anim_update");
    }
    uint32_t worst = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        for (size_t i = 0; i < ACTORS; i++) {
            actor_put_field(c64, "cp_actor_dx", i, steer(&across[i]));
            actor_put_field(c64, "cp_actor_dy", i, steer(&down[i]));
        }
        const uint32_t cycles = machine_call(c64, "cp_actor_update");
        worst = CP_MAX(worst, cycles);
    }
    printf("%s\t%u\t%u\n", name, worst, c64->linked.size);
    return c64;
}

static void measure_animation(cp_ctx *ctx, machine *c64)
{
    uint32_t worst = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        const uint32_t cycles = machine_call(c64, "cp_anim_update");
        worst = CP_MAX(worst, cycles);
    }
    const cp_link_opts alone = {(const char *const[]){"anim", NULL}, 0x1000, 0x10};
    printf("anim-24\t%u\t%u\n", worst, machine_new(ctx, &alone)->linked.size);
}

static void measure_direct(cp_ctx *ctx)
{
    machine *c64 = machine_new(
        ctx, &(cp_link_opts){(const char *const[]){"sprite-direct", NULL}, 0x1000, 0x10});
    actor_call(c64, "cp_direct_init", 8, 0, 0);
    for (uint8_t i = 0; i < 8; i++) sprite_table_put(c64, i, (table_sprite){i, 100});
    const uint32_t update = machine_call(c64, "cp_direct_update");
    printf("sprites-direct-8\t%u\t%u\n", update + machine_call(c64, "cp_direct_show"),
           c64->linked.size);
}

/* Into the pool's last place, from a plane of one object. */
static void measure_spawning(cp_ctx *ctx)
{
    enum { OBJECTS = 0x9000, ANIMS_ARRAY = 4 + 12 };
    anim_script scripts[SCRIPTS];
    make_scripts(scripts);
    machine *c64 = actor_rig_new(ctx, "actor-objects", SPRITES, scripts, SCRIPTS);
    c64->cpu.ram[OBJECTS] = 1;
    c64->cpu.ram[OBJECTS + ANIMS_ARRAY] = ANIMS_ADDRESS & 0xff;
    c64->cpu.ram[OBJECTS + ANIMS_ARRAY + 1] = ANIMS_ADDRESS >> 8;
    actor_call(c64, "cp_actor_use_objects", OBJECTS & 0xff, OBJECTS >> 8, 0);
    uint32_t cycles = 0;
    for (size_t i = 0; i < SPRITES; i++) cycles = actor_call(c64, "cp_actor_spawn_object", 0, 0, 0);
    printf("actor-spawn-object\t%u\t%u\n", cycles, c64->linked.size);
}

int main(void)
{
    cp_ctx *ctx = cp_ctx_new();
    measure_actors(ctx, "actors-24", 1);
    measure_animation(ctx, measure_actors(ctx, "actors-24-shots", 4));
    measure_spawning(ctx);
    measure_direct(ctx);
    cp_ctx_free(ctx);
    return 0;
}
