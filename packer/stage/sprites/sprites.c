#include "packer/stage/sprites/sprites.h"

#include <string.h>

#include "packer/stage/sprites/planes.h"
#include "packer/stage/sprites/sheet.h"

enum { MAX_FRAME_SIDE = 4096, MAX_GAP = 1024, MAX_ZOOM = 16 };

static const char *const axes[] = {"x", "y", "xy", NULL};

static const cp_option options[] = {
    {"mode", CP_CHOICE, "by default the first that shows a sheet exactly",
     .choices = cp_sprite_mode_names},
    {"frame", CP_SIZE, "a sheet's frames; small ones are padded, large ones become several sprites",
     .min = 1, .max = MAX_FRAME_SIDE},
    {"grid", CP_SIZE, "how many frames a sheet has across and down", .min = 1,
     .max = MAX_FRAME_SIDE},
    {"margin", CP_NUMBER, "pixels before a sheet's first column and row", .max = MAX_GAP},
    {"spacing", CP_NUMBER, "pixels between a sheet's frames", .max = MAX_GAP},
    {"crop", CP_TEXT, "take only this part of a sheet", "X,Y,WxH"},
    {"zoom", CP_NUMBER, "the sheet is enlarged this many times", .min = 1, .max = MAX_ZOOM},
    {"wide", CP_FLAG, "each of the sheet's pixels is a double-wide one, so a sprite has 12"},
    {"overlay-sheet", CP_PATH, "a second sheet, of hires sprites to draw over the first"},
    {"pick", CP_RANGE, "take only these frames, counted from 0"},
    {"flip", CP_CHOICE, "turn every frame into its mirror image", .choices = axes},
    {"mirror", CP_CHOICE, "add the mirror image of every frame and animation", .choices = axes},
    {"expand", CP_CHOICE, "the sprites are shown at double size, as a sheet must draw them",
     .choices = axes},
    CP_PALETTE_OPTION,
    {"background", CP_COLOR, "the clear colour of a sheet that has no transparency"},
    {"shared-colors", CP_TEXT, "the colours of $d025 and $d026", "COLOUR,COLOUR"},
    {"color", CP_COLOR, "the sprites' own colour; in a sheet, the one to keep from being shared"},
    {"switch-colors", CP_FLAG, "the game sets $d025 and $d026 whenever it shows these sprites"},
    {"anim", CP_TEXT, "an animation, such as walk:0-3, die:4,5,6:10:once or fly:7-9:ping-pong",
     "NAME:FRAMES[:SPEED][:PLAY]", .repeats = true},
    {"origin", CP_TEXT, "the point of a frame that an actor's position means", "X,Y"},
    {"hitbox", CP_TEXT, "the part of a frame that collides, or auto for all its pixels", "X,Y,WxH"},
    {"optimize", CP_FLAG, "store repeated frames once, which renumbers them"},
    {"share", CP_TEXT, "in a list: store frames once for all entries that give this name", "NAME"},
    {0},
};

static bool read_colors(cp_ctx *ctx, cp_cast *cast)
{
    const cp_settings *settings = &cast->request->settings;
    const char *text = cp_get_text(settings, "shared-colors", NULL);
    cast->background = (uint8_t)cp_get_number(settings, "background", CP_NO_COLOR);
    memset(cast->shared, CP_NO_COLOR, sizeof cast->shared);
    if (!text) return true;
    const cp_strings names = cp_split(ctx, text, ',');
    return (names.count == 2 && cp_parse_color(names.at[0], &cast->shared[0]) &&
            cp_parse_color(names.at[1], &cast->shared[1])) ||
           cp_error(ctx, cast->request->place,
                    "'shared-colors' takes two colours, such as black,7, not '%s'", text);
}

static bool refuse_sheet_options(cp_ctx *ctx, const cp_request *request)
{
    static const char *const names[] = {"frame", "grid", "margin", "spacing",
                                        "crop",  "zoom", "wide",   "overlay-sheet"};
    for (size_t i = 0; i < CP_COUNT(names); i++)
        if (cp_get(&request->settings, names[i]))
            return cp_error(ctx, request->place, "'%s' is for sheets, and %s is no picture",
                            names[i], request->source.path);
    return true;
}

/* Sheets that share frames get the same shared colours, where some suit them all. */
static void encode_sheets(cp_ctx *ctx, const cp_cast *casts, size_t cast_count,
                          const cp_sheet *sheets, size_t sheet_count)
{
    uint8_t wanted[2] = {CP_NO_COLOR, CP_NO_COLOR};
    for (const cp_cast *cast = casts; cast < casts + cast_count; cast++)
        for (size_t slot = 0; slot < 2; slot++)
            if (wanted[slot] == CP_NO_COLOR && cp_cast_uses_shared(cast, slot))
                wanted[slot] = cast->shared[slot];
    const bool agreed = cp_sheets_choose_shared(sheets, sheet_count, wanted);
    for (const cp_sheet *sheet = sheets; sheet < sheets + sheet_count; sheet++) {
        if (!agreed) cp_sheets_choose_shared(sheet, 1, sheet->cast->shared);
        cp_sheet_encode(ctx, sheet);
    }
}

static bool read_casts(cp_ctx *ctx, const cp_batch *batch, cp_cast *casts)
{
    const size_t count = batch->requests.count;
    cp_sheet *sheets = CP_NEW(ctx, cp_sheet, count);
    size_t sheet_count = 0;
    for (size_t i = 0; i < count; i++) {
        cp_cast *cast = &casts[i];
        cast->request = batch->requests.at[i];
        if (!read_colors(ctx, cast)) return false;
        if (cp_is_image(cast->request->source.content)) {
            cp_sheet *sheet = &sheets[sheet_count++];
            if (!cp_sheet_read(ctx, cast, sheet) || !cp_sheet_choose_mode(ctx, sheet)) return false;
        } else if (!refuse_sheet_options(ctx, cast->request) || !cp_cast_read_project(ctx, cast)) {
            return false;
        }
    }
    encode_sheets(ctx, casts, count, sheets, sheet_count);
    for (size_t i = 0; i < count; i++)
        if (!cp_cast_animate(ctx, &casts[i])) return false;
    return true;
}

static bool store_alone(cp_ctx *ctx, cp_cast *cast, cp_asset *asset)
{
    const bool merges = cp_get(&cast->request->settings, "optimize");
    cp_sprite_pool frames = {"frames", merges}, overlays = {"overlay", merges};
    cp_cast_store(ctx, cast, &frames, &overlays);
    return cp_sprite_pool_finish(ctx, &frames, cast->request, asset) &&
           cp_sprite_pool_finish(ctx, &overlays, cast->request, asset);
}

static bool store_together(cp_ctx *ctx, const cp_batch *batch, cp_cast *casts)
{
    cp_sprite_pool pool = {"frames", .merges = true};
    for (size_t i = 0; i < batch->requests.count; i++) cp_cast_store(ctx, &casts[i], &pool, &pool);
    return cp_sprite_pool_finish(ctx, &pool, casts[0].request, batch->shared);
}

static bool make_asset(cp_ctx *ctx, cp_cast *cast, const cp_asset *shared)
{
    cp_asset *asset = cp_asset_add(ctx, cast->request);
    if (shared)
        CP_PUSH(ctx, asset->planes, (cp_plane){"frames", CP_PLANE_SPRITES, .owner = shared->name});
    else if (!store_alone(ctx, cast, asset))
        return false;
    if (!cp_cast_add_anims(ctx, cast, asset)) return false;
    cp_cast_describe(ctx, cast, asset);
    if (cast->request->purpose == CP_FOR_VIEWER) cp_cast_add_gallery(ctx, cast, asset);
    if (cast->request->wants_preview)
        asset->preview = cp_cast_preview(ctx, cast, shared ? shared : asset);
    return true;
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    cp_cast *casts = CP_NEW(ctx, cp_cast, batch->requests.count);
    if (!read_casts(ctx, batch, casts)) return false;
    const char *share = cp_get_text(&casts->request->settings, "share", NULL);
    if (share && casts->request->purpose == CP_FOR_FILES)
        return cp_error(ctx, casts->request->place, "'share' is for the entries of a list");
    if (share) batch->shared = cp_asset_new(ctx, share);
    if (share && !store_together(ctx, batch, casts)) return false;
    for (size_t i = 0; i < batch->requests.count; i++)
        if (!make_asset(ctx, &casts[i], batch->shared)) return false;
    return true;
}

const cp_stage cp_sprites_stage = {
    .name = "sprites",
    .summary = "convert a sprite sheet, a SpritePad, Spritemate or js-c64 file, or a dump",
    .examples =
        (const char *const[]){
            "c64pack sprites hero.png --anim walk:0-3:4 --anim jump:4:once --mirror x",
            "c64pack sprites boss.png --frame 48x42 --spacing 1 -o boss.prg",
            "c64pack sprites bats.spd --pick 8-15 --optimize", NULL},
    .options = options,
    .planes = (const char *const[]){"frames", "overlay", "anims", NULL},
    .convert = convert,
};
