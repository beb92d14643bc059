/* The plane that the runtime's animation module plays. runtime/include/cp_anim.inc has the same
 * layout. */
#include "packer/stage/sprites/planes.h"

enum { MAX_PLANE_SIZE = 0x10000 };

static void put_pointer(cp_ctx *ctx, cp_anims_writer *out, cp_sprite_home home)
{
    if (home.plane)
        CP_PUSH(ctx, out->asset->fixups,
                (cp_fixup){
                    .kind = CP_FIXUP_LOW,
                    .plane = out->name,
                    .offset = (uint32_t)out->bytes.size,
                    .suffix = cp_format(ctx, "%s_pointer", home.plane),
                    .addend = (int32_t)home.index,
                    .what = "an animation plays its sprites",
                });
    cp_put_byte(ctx, &out->bytes, home.index);
}

static void put_step(cp_ctx *ctx, cp_anims_writer *out, const cp_part *part, uint8_t duration)
{
    const unsigned base = part->base.attribute, overlay = part->overlay.attribute;
    cp_put_byte(ctx, &out->bytes, duration);
    put_pointer(ctx, out, part->base_home);
    put_pointer(ctx, out, part->overlay_home);
    cp_put_byte(ctx, &out->bytes, (base & CP_SPRITE_COLOR) | overlay << 4);
    cp_put_byte(ctx, &out->bytes, cp_part_flags(part));
}

void cp_anims_put_steps(cp_ctx *ctx, cp_anims_writer *out, const cp_cast *cast,
                        const cp_animation *animation, uint32_t part)
{
    const size_t start = out->bytes.size, count = animation->steps.count;
    const size_t length = animation->play == CP_PLAY_PING_PONG && count > 2 ? 2 * count - 2 : count;
    for (size_t i = 0; i < length; i++) {
        const cp_step step = animation->steps.at[i < count ? i : length - i];
        put_step(ctx, out, &cast->parts.at[(size_t)step.frame * cp_cast_parts(cast) + part],
                 step.duration);
    }
    const size_t back = animation->play == CP_PLAY_ONCE ? 0 : out->bytes.size - start;
    cp_put_byte(ctx, &out->bytes, 0);
    cp_put_le(ctx, &out->bytes, back, 2);
}

/* Where the part lies from the origin, and the hitbox, which the first part has for all. Returns
 * whether the bytes hold that. */
static bool put_geometry(cp_ctx *ctx, cp_buf *out, const cp_cast *cast, size_t animation,
                         uint32_t part)
{
    const cp_box area = cp_cast_part_area(cast, part);
    cp_box box = cast->hitbox;
    if (animation >= cast->first_mirrored_animation)
        cp_cast_flip_box(cast, cp_cast_axes(cast, "mirror"), &box);
    if (part) box = (cp_box){0};
    const int32_t x = area.x - cast->origin_x, y = area.y - cast->origin_y;
    const int32_t values[] = {x, y, box.x, box.y, box.width, box.height};
    for (size_t i = 0; i < CP_COUNT(values); i++) cp_put_byte(ctx, out, (uint32_t)values[i]);
    return CP_MIN(x, y) >= INT8_MIN && CP_MAX(x, y) <= INT8_MAX &&
           CP_MAX(box.x + box.width, box.y + box.height) <= UINT8_MAX;
}

static bool pointers_fit(const cp_asset *asset)
{
    CP_EACH (plane, asset->planes)
        if (plane->bytes.size > (size_t)CP_SPRITES_PER_BANK * CP_SPRITE_BYTES) return false;
    return true;
}

static bool leave_out(cp_ctx *ctx, const cp_cast *cast, const char *why)
{
    if (cp_get(&cast->request->settings, "anim"))
        return cp_error(ctx, cast->request->place, "the animations cannot be played: %s", why);
    cp_info(ctx, cast->request->place, "there is no plane 'anims': %s", why);
    return true;
}

bool cp_cast_add_anims(cp_ctx *ctx, const cp_cast *cast, cp_asset *asset)
{
    if (!pointers_fit(asset)) return leave_out(ctx, cast, "a pointer reaches 256 sprites");
    const uint32_t parts = cp_cast_parts(cast);
    const size_t count = cast->animations.count * parts, fixups = asset->fixups.count;
    cp_anims_writer out = {asset, "anims"};
    cp_fill(ctx, &out.bytes, 0, count * 2);
    for (size_t i = 0; i < count; i++) {
        out.bytes.data[2 * i] = (uint8_t)out.bytes.size;
        out.bytes.data[2 * i + 1] = (uint8_t)(out.bytes.size >> 8);
        if (!put_geometry(ctx, &out.bytes, cast, i / parts, (uint32_t)(i % parts))) {
            asset->fixups.count = fixups;
            return leave_out(ctx, cast, "the frames reach over 127 pixels from their 'origin'");
        }
        cp_anims_put_steps(ctx, &out, cast, &cast->animations.at[i / parts], (uint32_t)(i % parts));
        if (out.bytes.size > MAX_PLANE_SIZE)
            return cp_error(ctx, cast->request->place, "the animations take more than 64 KB");
    }
    CP_PUSH(ctx, asset->planes, (cp_plane){out.name, CP_PLANE_DATA, cp_buf_span(out.bytes)});
    return true;
}
