#include "tests/support/tile_anim_rig.h"

#include <string.h>

#include "tests/support/actor_rig.h"
#include "tests/support/random.h"

tile_script random_tile_script(cp_ctx *ctx, uint64_t *seed, const uint8_t *codes, uint8_t glyphs,
                               uint8_t frames, uint16_t longest)
{
    const size_t size = (size_t)glyphs * frames * TILE_ANIM_GLYPH_SIZE;
    uint8_t *bits = CP_NEW(ctx, uint8_t, size);
    uint16_t *times = CP_NEW(ctx, uint16_t, frames);
    for (size_t i = 0; i < size; i++) bits[i] = (uint8_t)random_below(seed, 256);
    for (size_t i = 0; i < frames; i++) times[i] = (uint16_t)(1 + random_below(seed, longest));
    return (tile_script){glyphs, frames, codes, times, bits};
}

machine *tile_anim_rig_new(cp_ctx *ctx, const tile_script *scripts, size_t count, uint16_t address)
{
    machine *c64 =
        machine_new(ctx, &(cp_link_opts){(const char *const[]){"tile-anim", NULL}, 0x1000, 0x10});
    cp_buf plane = {0};
    for (const tile_script *script = scripts; script < scripts + count; script++) {
        const size_t size = (size_t)script->glyph_count * TILE_ANIM_GLYPH_SIZE;
        cp_put_byte(ctx, &plane, script->glyph_count);
        cp_put_byte(ctx, &plane, script->frame_count);
        cp_put(ctx, &plane, script->codes, script->glyph_count);
        for (size_t frame = 0; frame < script->frame_count; frame++) {
            cp_put_le(ctx, &plane, script->times[frame], 2);
            cp_put(ctx, &plane, script->bits + frame * size, size);
        }
    }
    cp_put_byte(ctx, &plane, 0);
    if (address) memcpy(c64->cpu.ram + address, plane.data, plane.size);
    machine_set_word(c64, "cp_map_anims", address);
    machine_set_word(c64, "cp_map_charset", TILE_ANIM_CHARSET);
    return c64;
}
