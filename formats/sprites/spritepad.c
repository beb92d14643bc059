#include <string.h>

#include "formats/sprites/sprite_set.h"

enum {
    NEWEST_VERSION = 5,
    HAS_TILES = 0x01,
    HAS_ANIMATIONS = 0x02,
    ANIMATION_PING_PONG = 0x10,
    ANIMATION_IN_USE = 0x80,
    COLOR_BYTES = 3,
    MAX_TILE_CELLS = 1 << 18,
};

typedef struct {
    uint8_t version; /* 0 for a file with no signature */
    size_t sprites, tiles, animations, overlay_distance;
    uint32_t tile_width, tile_height;
    uint8_t colors[COLOR_BYTES];
} header;

static void read_counts(cp_reader *in, header *head)
{
    if (head->version == 1) {
        head->sprites = cp_take_byte(in) + 1U;
        head->animations = cp_take_byte(in) + 1U;
        return;
    }
    const uint8_t flags = cp_take_byte(in);
    head->sprites = cp_take_le(in, 2);
    const size_t tiles = cp_take_le(in, 2);
    const size_t animations = cp_take_byte(in) + 1U;
    cp_take_byte(in); /* the animations of tiles */
    head->tile_width = cp_take_byte(in);
    head->tile_height = cp_take_byte(in);
    head->tiles = flags & HAS_TILES ? tiles : 0;
    head->animations = flags & HAS_ANIMATIONS ? animations : 0;
}

static bool read_header(cp_ctx *ctx, cp_place place, cp_reader *in, header *head)
{
    *head = (header){.overlay_distance = 1};
    if (cp_starts_with(in->bytes, "SPD")) {
        head->version = (uint8_t)cp_take_be(in, 4);
        if (!in->overrun && (head->version < 1 || head->version > NEWEST_VERSION))
            return cp_error(ctx, place, "SpritePad version %u is not known; 1 to %d are",
                            head->version, NEWEST_VERSION);
        read_counts(in, head);
    } else if (in->bytes.size % CP_SPRITE_BYTES == COLOR_BYTES) {
        head->sprites = in->bytes.size / CP_SPRITE_BYTES;
    } else {
        return cp_error(ctx, place,
                        "not a SpritePad file: it has no signature, and its %zu bytes "
                        "are not 3 colours and whole sprites",
                        in->bytes.size);
    }
    for (size_t i = 0; i < COLOR_BYTES; i++) head->colors[i] = cp_take_byte(in) & CP_SPRITE_COLOR;
    if (head->version >= 4) {
        head->overlay_distance = cp_take_le(in, 2);
        cp_take_le(in, 2); /* the same for tiles */
    }
    return true;
}

static bool read_tiles(cp_ctx *ctx, cp_place place, cp_reader *in, const header *head,
                       cp_sprite_set *set)
{
    const size_t cells = head->tiles * head->tile_width * head->tile_height;
    if (cells > MAX_TILE_CELLS)
        return cp_error(ctx, place, "the tiles have %zu cells; the limit is %d", cells,
                        MAX_TILE_CELLS);
    set->tile_width = head->tile_width;
    set->tile_height = head->tile_height;
    set->tiles = cp_take(in, cells * 2);
    cp_take(in, head->tiles * 2); /* an attribute and a tag each */
    for (size_t names = 0; names < head->tiles && !in->overrun;) names += cp_take_byte(in) == 0;
    return true;
}

static void read_animations(cp_ctx *ctx, cp_place place, cp_reader *in, const header *head,
                            cp_sprite_set *set)
{
    const size_t count = head->animations, width = head->version == 1 ? 1 : 2;
    cp_reader firsts = {.bytes = cp_take(in, count * width)};
    cp_reader lasts = {.bytes = cp_take(in, count * width)};
    const cp_span delays = cp_take(in, count), flags = cp_take(in, count);
    for (size_t i = 0; i < count && !in->overrun; i++) {
        const uint32_t first = cp_take_le(&firsts, width), last = cp_take_le(&lasts, width);
        /* SpritePad saves the rows of its table that were never filled in, too. */
        if (!first && !last && !(flags.data[i] & ANIMATION_IN_USE)) continue;
        if (CP_MAX(first, last) >= set->count) {
            cp_warning(ctx, place, "animation %zu is left out: it plays sprites %u to %u of %zu", i,
                       first, last, set->count);
            continue;
        }
        cp_animation animation = {cp_format(ctx, "%zu", i)};
        cp_animation_add_range(ctx, &animation, first, last, CP_MAX(delays.data[i], 1));
        animation.play = flags.data[i] & ANIMATION_PING_PONG ? CP_PLAY_PING_PONG : CP_PLAY_LOOP;
        CP_PUSH(ctx, set->animations, animation);
    }
}

bool cp_spritepad_read(cp_ctx *ctx, cp_file file, cp_sprite_set *set)
{
    const cp_place place = cp_in(file.path);
    cp_reader in = {.bytes = file.content};
    header head;
    if (!read_header(ctx, place, &in, &head)) return false;
    const cp_span sprites = cp_take(&in, head.sprites * CP_SPRITE_BYTES);
    if (in.overrun) return cp_error(ctx, place, "the file ends before its last sprite");
    if (!cp_sprite_set_init(ctx, place, head.sprites, set)) return false;
    memcpy(set->sprites, sprites.data, sprites.size);
    set->background = head.colors[0];
    set->shared[0] = head.colors[1];
    set->shared[1] = head.colors[2];
    set->overlay_distance = CP_MAX(head.overlay_distance, 1);

    /* Other programs that write version 1 stop after the sprites. */
    if (head.version == 1 && cp_left(&in) < head.animations * 4) return true;
    if (!read_tiles(ctx, place, &in, &head, set)) return false;
    read_animations(ctx, place, &in, &head, set);
    return !in.overrun || cp_error(ctx, place, "the file ends within its tiles or animations");
}
