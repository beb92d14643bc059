#include "packer/stage/song/compose.h"

#include "formats/base/c64.h"

enum { JMP_SIZE = 3, IO_END = 0xe000 };

static void put_data(cp_ctx *ctx, const cp_song_data *data, uint32_t address, cp_buf *out)
{
    const size_t start = out->size;
    cp_put_span(ctx, out, cp_buf_span(data->bytes));
    CP_EACH (offset, data->page_bytes) out->data[start + *offset] += (uint8_t)(address / CP_PAGE);
}

static bool link_player(cp_ctx *ctx, cp_link_opts opts, const cp_score *score, cp_linked *linked,
                        uint32_t *data_at)
{
    opts.modules = (const char *const[]){"music-tune", NULL};
    opts.measure = true;
    if (!cp_link(ctx, &opts, linked)) return false;
    *data_at = cp_align_up(opts.address + linked->size, CP_PAGE);
    opts.measure = false;
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"tune_song", (int32_t)(*data_at & 0xff00)});
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"tune_first_effect", score->ticks > 0});
    return cp_link(ctx, &opts, linked);
}

bool cp_compose(cp_ctx *ctx, const cp_request *request, uint32_t at, uint32_t zero_page,
                cp_composition *out)
{
    const cp_score *score = &out->score;
    const cp_link_opts opts = {.address = at, .zero_page = zero_page, .place = request->place};
    cp_linked linked;
    uint32_t data_at;
    if (!cp_score_read(ctx, request->source, &out->score) ||
        !cp_song_lay_out(ctx, score, cp_in(request->source.path), &out->data) ||
        !link_player(ctx, opts, score, &linked, &data_at))
        return false;
    const uint32_t end = data_at + (uint32_t)out->data.bytes.size;
    if (end > 0x10000 || (at < IO_END && end > CP_IO_START))
        return cp_error(ctx, request->place, "from $%04x, the song and its player run %s", at,
                        end > 0x10000 ? "past $ffff" : "under the I/O area");
    cp_buf image = {0};
    cp_put_span(ctx, &image, linked.bytes);
    out->data_offset = data_at - at;
    cp_fill(ctx, &image, 0, out->data_offset - image.size);
    put_data(ctx, &out->data, data_at, &image);
    out->player = linked.exports;
    out->tune = (cp_psid){
        .load = (uint16_t)at,
        .init = (uint16_t)at,
        .play = (uint16_t)(at + JMP_SIZE),
        .song_count = (uint16_t)(score->effects.count + (score->ticks > 0)),
        .start_song = 1,
        .flags = CP_PSID_PAL | CP_PSID_NTSC,
        .title = *score->title ? score->title : request->name,
        .author = score->author,
        .released = score->released,
        .image = cp_buf_span(image),
    };
    return true;
}

void cp_composition_add_data(cp_ctx *ctx, const cp_composition *song, int32_t at, cp_asset *asset)
{
    cp_buf bytes = {0};
    put_data(ctx, &song->data, (uint32_t)CP_MAX(at, 0), &bytes);
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"tune", CP_PLANE_CODE, cp_buf_span(bytes), .alignment = CP_PAGE,
                       .fixed = at >= 0, .address = (uint16_t)CP_MAX(at, 0)});
    CP_EACH (offset, song->data.page_bytes)
        CP_PUSH(ctx, asset->fixups,
                (cp_fixup){CP_FIXUP_HIGH, "tune", *offset, .suffix = "tune",
                           .addend = song->data.bytes.data[*offset] * CP_PAGE,
                           .what = "the song's data"});
}

static const char *contention(cp_ctx *ctx, const cp_score *score, bool *contends)
{
    const int32_t voice = score->effect_voice + 1;
    size_t notes = 0;
    CP_EACH (note, score->voices[score->effect_voice]) notes += note->pitch != CP_REST;
    *contends = notes && !score->reserves_voice;
    if (!notes) return cp_format(ctx, "Effects have voice %d to themselves.", voice);
    if (score->reserves_voice)
        return cp_format(ctx, "Voice %d is reserved for effects, so its %zu notes are left out.",
                         voice, notes);
    return cp_format(ctx, "Music and effects contend for voice %d: an effect silences its notes.",
                     voice);
}

void cp_composition_describe(cp_ctx *ctx, const cp_composition *song, bool with_player,
                             cp_asset *asset)
{
    const cp_score *score = &song->score;
    cp_asset_figure(ctx, asset, "ticks", (int32_t)score->ticks);
    json_t *effects = json_object();
    for (size_t i = 0; i < score->effects.count; i++) {
        const char *name = score->effects.at[i].name;
        const uint32_t offset =
            song->data.effect_offsets[i] + (with_player ? song->data_offset : 0);
        cp_asset_constant(ctx, asset, cp_format(ctx, "effect_%s", name), (int32_t)offset);
        json_object_set_new(effects, name, json_integer(offset));
    }
    json_object_set_new(asset->meta, "effects", effects);

    json_t *routines = json_object();
    CP_EACH (symbol, song->player) {
        const cp_span name = cp_text_span(symbol->name);
        if (!with_player ||
            !(cp_starts_with(name, "cp_music") || cp_starts_with(name, "cp_effect")))
            continue;
        cp_asset_constant(ctx, asset, symbol->name, symbol->value);
        json_object_set_new(routines, symbol->name, json_integer(symbol->value));
    }
    json_object_set_new(asset->meta, "player", routines);

    bool contends;
    CP_PUSH(ctx, asset->remarks, contention(ctx, score, &contends));
    json_object_set_new(asset->meta, "contended_voices",
                        contends ? json_pack("[i]", score->effect_voice + 1) : json_array());
    json_object_set_new(asset->meta, "sounds", json_integer(song->data.sound_count));
    json_object_set_new(asset->meta, "events", json_integer(song->data.event_count));
    json_object_set_new(asset->meta, "stored_events", json_integer(song->data.stored_event_count));
}
