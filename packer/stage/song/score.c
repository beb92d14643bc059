#include "packer/stage/song/score.h"

#include "formats/base/text.h"
#include "packer/stage/song/voice.h"

/* The first three are what the voices start with. */
static bool read_instruments(const cp_field *root, cp_voice_library *found)
{
    static const char *const keys[] = {"pulseSweep", "gap", "name", NULL};
    const cp_field all = cp_member(root, "instruments");
    if (all.value && !json_is_object(all.value) && !cp_field_array(&all, 0, CP_VOICES))
        return cp_help(root->ctx, "list one for each voice, or give them names in an object");
    found->instruments = CP_NEW(root->ctx, cp_instrument, CP_VOICES + json_object_size(all.value));
    size_t count = 0;
    for (; count < CP_VOICES; count++) {
        const cp_field item = cp_item(&all, count);
        const char *name = NULL;
        if (!cp_instrument_read(&item, keys, &found->instruments[count]) ||
            !cp_member_text(&item, "name", &name))
            return false;
        if (name) cp_table_add(root->ctx, &found->instrument_names, cp_text_span(name), count);
    }
    const char *name;
    json_t *value;
    json_object_foreach (all.value, name, value) {
        const cp_field item = cp_member(&all, name);
        if (!cp_instrument_read(&item, keys, &found->instruments[count])) return false;
        cp_table_add(root->ctx, &found->instrument_names, cp_text_span(name), count++);
    }
    return true;
}

static bool check_loop_start(const cp_field *voice, const cp_score_notes *notes, uint32_t tick)
{
    uint32_t start = 0;
    CP_EACH (note, *notes) {
        const bool spans = start < tick && tick < start + note->ticks;
        if (note->pitch != CP_REST && (spans || (start == tick && note->tied)))
            return cp_field_error(voice, "a note goes on past the step that 'loopFrom' names");
        start += note->ticks;
    }
    return true;
}

static bool check_patterns(const cp_field *patterns)
{
    if (patterns->value && !json_is_object(patterns->value))
        return cp_field_error(patterns, "must be an object that gives each pattern a name");
    const char *name;
    json_t *value;
    json_object_foreach (patterns->value, name, value) {
        const cp_field pattern = cp_member(patterns, name);
        if (!cp_check_entry_type(&pattern)) return false;
    }
    return true;
}

static bool read_voices(const cp_field *root, cp_score *score)
{
    const cp_field voices = cp_member(root, "voices"), patterns = cp_member(root, "patterns");
    cp_voice_library found = {.patterns = &patterns};
    int32_t tempo = 6, loop_step = 0;
    score->loops = cp_member(root, "loopFrom").value != NULL;
    if (!cp_member_int(root, "tempo", 1, 255, &tempo) ||
        !cp_member_flag(root, "loop", &score->loops) ||
        !cp_member_int(root, "loopFrom", 0, CP_MAX_TICKS, &loop_step) ||
        !read_instruments(root, &found) || (voices.value && !cp_field_array(&voices, 1, CP_VOICES)))
        return false;
    if (!check_patterns(&patterns)) return false;
    score->loop_tick = score->loops ? (uint32_t)(loop_step * tempo) : 0;
    uint32_t ticks[CP_VOICES] = {0};
    for (size_t i = 0; i < CP_VOICES; i++) {
        const cp_field voice = cp_item(&voices, i);
        cp_score_notes *notes = &score->voices[i];
        if (voice.value &&
            !cp_voice_read(&voice, &found, &found.instruments[i], (uint32_t)tempo, notes))
            return false;
        if (!check_loop_start(&voice, notes, score->loop_tick)) return false;
        CP_EACH (note, *notes) ticks[i] += note->ticks;
        score->ticks = CP_MAX(score->ticks, ticks[i]);
    }
    for (size_t i = 0; i < CP_VOICES; i++)
        if (ticks[i] < score->ticks)
            CP_PUSH(
                root->ctx, score->voices[i],
                (cp_score_note){&found.instruments[i], CP_REST, CP_REST, score->ticks - ticks[i]});
    return !score->loop_tick || score->loop_tick < score->ticks ||
           cp_field_error(root, "'loopFrom' is step %d, but the steps are 0 to %d", loop_step,
                          (int32_t)score->ticks / tempo - 1);
}

static bool read_filter(const cp_field *root, cp_score *score)
{
    static const char *const modes[] = {"off", "lowpass", "bandpass", "highpass", NULL};
    const cp_field filter = cp_member(root, "filter");
    if (!filter.value) return true;
    const cp_field mode = cp_member(&filter, "mode"), voices = cp_member(&filter, "voices");
    score->cutoff = 1024;
    if (!cp_field_keys(&filter,
                       (const char *const[]){"mode", "cutoff", "resonance", "voices", NULL}) ||
        !cp_field_required(&filter, "mode") ||
        !cp_field_bits(&mode, modes, 0x08, &score->filter_mode) ||
        !cp_member_int(&filter, "cutoff", 0, 2047, &score->cutoff) ||
        !cp_member_int(&filter, "resonance", 0, 15, &score->resonance) ||
        (voices.value && !cp_field_array(&voices, 0, CP_VOICES)))
        return false;
    score->filter_mode &= 0x70;
    for (size_t i = 0; i < (voices.value ? json_array_size(voices.value) : CP_VOICES); i++) {
        const cp_field item = cp_item(&voices, i);
        int32_t voice = (int32_t)i + 1;
        if (!cp_field_int(&item, 1, CP_VOICES, &voice)) return false;
        if (score->filter_mode) score->filtered_voices |= 1 << (voice - 1);
    }
    return true;
}

static bool read_effect(cp_field field, const char *name, cp_score *score)
{
    cp_ctx *ctx = field.ctx;
    const char *stock = json_string_value(field.value);
    if (stock && !cp_stock_effect(stock))
        return cp_field_error(&field, "there is no stock effect '%s'; use %s", stock,
                              cp_join_choices(ctx, cp_stock_effect_names));
    if (stock)
        field.value = cp_json_parse(ctx, (cp_file){stock, cp_text_span(cp_stock_effect(stock))});
    if (!name && !stock) return cp_field_error(&field, "must be the name of a stock effect");
    cp_effect effect = {.name = cp_identifier(ctx, name ? name : stock), .resolution = 1};
    CP_EACH (other, score->effects)
        if (cp_equal(other->name, effect.name))
            return cp_field_error(&field, "two effects would have the name %s", effect.name);
    if (score->effects.count == CP_MAX_EFFECTS)
        return cp_field_error(&field, "a file holds %d effects at most", CP_MAX_EFFECTS);
    cp_instrument *instrument = CP_NEW(ctx, cp_instrument, 1);
    const cp_field notes = cp_member(&field, "notes"), patterns = {ctx, field.place};
    if (!cp_instrument_read(&field, (const char *const[]){"notes", "resolution", NULL},
                            instrument) ||
        !cp_member_int(&field, "resolution", 1, 255, &effect.resolution) ||
        !cp_field_required(&field, "notes") ||
        !cp_voice_read(&notes, &(cp_voice_library){&patterns}, instrument, 1, &effect.notes))
        return false;
    CP_PUSH(ctx, score->effects, effect);
    return true;
}

static bool read_effects(const cp_field *root, cp_score *score)
{
    const cp_field effects = cp_member(root, "effects");
    if (effects.value && !json_is_object(effects.value) && !json_is_array(effects.value))
        return cp_field_error(&effects, "must be an object, or a list of stock effects");
    for (size_t i = 0; i < json_array_size(effects.value); i++)
        if (!read_effect(cp_item(&effects, i), NULL, score)) return false;
    const char *name;
    json_t *value;
    json_object_foreach (effects.value, name, value)
        if (!read_effect(cp_member(&effects, name), name, score)) return false;

    int32_t voice = CP_VOICES;
    score->reserves_voice = cp_member(root, "reserveVoice").value != NULL;
    if (score->reserves_voice && cp_member(root, "borrowVoice").value)
        return cp_field_error(root, "give 'reserveVoice' or 'borrowVoice', not both");
    if (!cp_member_int(root, score->reserves_voice ? "reserveVoice" : "borrowVoice", 1, CP_VOICES,
                       &voice))
        return false;
    score->effect_voice = voice - 1;
    return true;
}

bool cp_score_read(cp_ctx *ctx, cp_file file, cp_score *score)
{
    static const char *const keys[] = {
        "version",      "title",       "author",      "released", "tempo",  "loop",
        "loopFrom",     "volume",      "instruments", "patterns", "voices", "effects",
        "reserveVoice", "borrowVoice", "filter",      NULL,
    };
    *score = (cp_score){.title = "", .author = "", .released = "", .volume = 15};
    cp_field root;
    int32_t version = 1;
    if (!cp_field_root(ctx, file, &root) || !cp_member_int(&root, "version", 1, 1, &version) ||
        !cp_field_keys(&root, keys) || !cp_member_text(&root, "title", &score->title) ||
        !cp_member_text(&root, "author", &score->author) ||
        !cp_member_text(&root, "released", &score->released) ||
        !cp_member_int(&root, "volume", 0, 15, &score->volume) || !read_voices(&root, score) ||
        !read_filter(&root, score) || !read_effects(&root, score))
        return false;
    return score->ticks || score->effects.count ||
           cp_field_error(&root, "there is nothing to play: 'voices' and 'effects' are empty");
}
