#include "packer/stage/song/score.h"

#include <ctype.h>
#include <string.h>

#include "formats/base/table.h"
#include "formats/base/text.h"

enum { MAX_DEPTH = 64, MAX_ENTRIES = 1 << 17, MAX_TICKS = 50 * 60 * 60 };

typedef struct {
    const cp_field *patterns;
    cp_table instrument_names;
    cp_instrument *instruments;
    uint32_t entries; /* read so far, repeats included */
} library;

/* What reads one voice or effect. */
typedef struct {
    library *library;
    cp_score_notes *notes;
    const cp_instrument *instrument;
    uint32_t tempo, ticks;
    int32_t transpose;
    const json_t *open[MAX_DEPTH]; /* the lists that are being read */
    size_t depth;
} cursor;

static bool read_entry(cursor *at, const cp_field *entry);

static bool parse_pitch(const cursor *at, const cp_field *field, const char *name, int32_t *pitch)
{
    static const char letters[] = "c d ef g a b";
    *pitch = CP_REST;
    if (cp_equal_nocase(name, "R") || cp_equal_nocase(name, "REST")) return true;
    const char *letter = isalpha((uint8_t)*name) ? strchr(letters, tolower((uint8_t)*name)) : NULL;
    const int32_t accidental = !letter          ? 0
                               : name[1] == '#' ? 1
                                                : -(tolower((uint8_t)name[1]) == 'b');
    const char *octave = name + 1 + (accidental != 0);
    if (!letter || !isdigit((uint8_t)*octave) || octave[1])
        return cp_field_error(field, "'%s' is no note; write C4, F#3, Bb5, or R for a rest", name);
    *pitch = (*octave - '0') * 12 + (int32_t)(letter - letters) + accidental + at->transpose;
    const cp_instrument *instrument = at->instrument;
    if (*pitch < 0 || *pitch > CP_MAX_PITCH)
        return cp_field_error(field, "%s%s is outside the SID's range of C0 to A#7", name,
                              at->transpose ? ", once transposed," : "");
    for (size_t i = 0; i < instrument->arpeggio_count; i++)
        if (*pitch + instrument->arpeggio[i] > CP_MAX_PITCH)
            return cp_field_error(field, "the arpeggio takes %s above the SID's top note, A#7",
                                  name);
    return true;
}

static bool count_entry(cursor *at, const cp_field *field)
{
    return ++at->library->entries <= MAX_ENTRIES ||
           cp_field_error(field, "with its repeats the song has more than %d entries; use 'loop'",
                          MAX_ENTRIES);
}

static bool add_note(cursor *at, const cp_field *field, cp_score_note note, int32_t steps)
{
    note.instrument = at->instrument;
    note.ticks = (uint32_t)steps * at->tempo;
    const cp_score_notes *notes = at->notes;
    if (note.tied && (!notes->count || notes->at[notes->count - 1].pitch == CP_REST))
        return cp_field_error(field, "a tied note needs a note before it");
    at->ticks += note.ticks;
    if (at->ticks > MAX_TICKS) return cp_field_error(field, "the song lasts more than an hour");
    CP_PUSH(field->ctx, *at->notes, note);
    return true;
}

/* "C4 E4:2 R | G4:4" */
static bool read_words(cursor *at, const cp_field *field)
{
    static const char spaces[] = " \t\r\n|";
    const char *text = json_string_value(field->value);
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        char word[32] = {0};
        const size_t length = strcspn(text, spaces);
        memcpy(word, text, CP_MIN(length, sizeof word - 1));
        text += length;
        char *colon = strchr(word, ':');
        int64_t steps = 1;
        if (colon && (!cp_parse_number(colon + 1, &steps) || steps < 1 || steps > 255))
            return cp_field_error(field, "in '%s', the duration must be from 1 to 255", word);
        if (colon) *colon = '\0';
        cp_score_note note = {0};
        if (!count_entry(at, field) || !parse_pitch(at, field, word, &note.pitch)) return false;
        note.end_pitch = note.pitch;
        if (!add_note(at, field, note, (int32_t)steps)) return false;
    }
    return true;
}

static bool read_note(cursor *at, const cp_field *entry)
{
    const char *name = "R", *target = NULL;
    int32_t steps = 1;
    cp_score_note note = {0};
    if (!cp_field_keys(entry, (const char *const[]){"note", "duration", "slideTo", "tie",
                                                    "instrument", NULL}) ||
        !cp_member_text(entry, "note", &name) || !cp_member_text(entry, "slideTo", &target) ||
        !cp_member_int(entry, "duration", 1, 255, &steps) ||
        !cp_member_flag(entry, "tie", &note.tied) || !parse_pitch(at, entry, name, &note.pitch) ||
        !parse_pitch(at, entry, target ? target : name, &note.end_pitch))
        return false;
    if ((note.pitch == CP_REST || note.end_pitch == CP_REST) && (target || note.tied))
        return cp_field_error(entry, "a rest can be neither tied nor part of a slide");
    return add_note(at, entry, note, steps);
}

static bool read_rest(cursor *at, const cp_field *entry)
{
    int32_t steps = 1;
    if (!json_is_true(cp_member(entry, "rest").value))
        return cp_field_error(entry, "'rest' must be true");
    return cp_field_keys(entry, (const char *const[]){"rest", "duration", NULL}) &&
           cp_member_int(entry, "duration", 1, 255, &steps) &&
           add_note(at, entry, (cp_score_note){.pitch = CP_REST, .end_pitch = CP_REST}, steps);
}

static bool read_pattern(cursor *at, const cp_field *entry)
{
    int32_t repeat = 1, transpose = 0;
    if (!cp_field_keys(
            entry, (const char *const[]){"pattern", "repeat", "transpose", "instrument", NULL}) ||
        !cp_member_int(entry, "repeat", 1, 255, &repeat) ||
        !cp_member_int(entry, "transpose", -CP_MAX_PITCH, CP_MAX_PITCH, &transpose))
        return false;
    cp_field pattern = cp_member(entry, "pattern");
    const char *name = json_string_value(pattern.value);
    if (name) pattern = cp_member(at->library->patterns, name);
    if (!pattern.value) return cp_field_error(entry, "there is no pattern '%s'", name);
    for (size_t i = 0; i < at->depth; i++)
        if (name && at->open[i] == pattern.value)
            return cp_field_error(entry, "the pattern '%s' contains itself", name);
    at->transpose += transpose;
    while (repeat--)
        if (!read_entry(at, &pattern)) return false;
    at->transpose -= transpose;
    return true;
}

/* An instrument on its own holds from there on; with a note or pattern, only for that. */
static bool read_object(cursor *at, const cp_field *entry)
{
    const cp_instrument *before = at->instrument;
    const char *name = NULL;
    size_t number = 0;
    if (!cp_member_text(entry, "instrument", &name)) return false;
    if (name && !cp_table_find(&at->library->instrument_names, cp_text_span(name), &number))
        return cp_field_error(entry, "there is no instrument '%s'", name);
    if (name) at->instrument = &at->library->instruments[number];

    bool read;
    if (cp_member(entry, "pattern").value)
        read = read_pattern(at, entry);
    else if (cp_member(entry, "note").value)
        read = read_note(at, entry);
    else if (cp_member(entry, "rest").value)
        read = read_rest(at, entry);
    else if (name)
        return cp_field_keys(entry, (const char *const[]){"instrument", "note", "pattern", NULL});
    else
        return cp_field_error(entry, "needs 'note', 'rest', 'pattern' or 'instrument'");
    if (name) at->instrument = before;
    return read;
}

static bool check_entry_type(const cp_field *entry)
{
    const json_t *value = entry->value;
    return json_is_string(value) || json_is_array(value) || json_is_object(value) ||
           cp_field_error(entry, "must be notes in a string, an object, or a list of those");
}

static bool read_entry(cursor *at, const cp_field *entry)
{
    if (!check_entry_type(entry) || !count_entry(at, entry)) return false;
    if (json_is_string(entry->value)) return read_words(at, entry);
    if (at->depth == MAX_DEPTH) return cp_field_error(entry, "patterns are nested too deeply");
    at->open[at->depth++] = entry->value;
    if (json_is_object(entry->value) && !read_object(at, entry)) return false;
    for (size_t i = 0; i < json_array_size(entry->value); i++) {
        const cp_field item = cp_item(entry, i);
        if (!read_entry(at, &item)) return false;
    }
    at->depth--;
    return true;
}

/* The first three are what the voices start with. */
static bool read_instruments(const cp_field *root, library *found)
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
        if (!check_entry_type(&pattern)) return false;
    }
    return true;
}

static bool read_voices(const cp_field *root, cp_score *score)
{
    const cp_field voices = cp_member(root, "voices"), patterns = cp_member(root, "patterns");
    library found = {.patterns = &patterns};
    int32_t tempo = 6, loop_step = 0;
    score->loops = cp_member(root, "loopFrom").value != NULL;
    if (!cp_member_int(root, "tempo", 1, 255, &tempo) ||
        !cp_member_flag(root, "loop", &score->loops) ||
        !cp_member_int(root, "loopFrom", 0, MAX_TICKS, &loop_step) ||
        !read_instruments(root, &found) || (voices.value && !cp_field_array(&voices, 1, CP_VOICES)))
        return false;
    if (!check_patterns(&patterns)) return false;
    score->loop_tick = score->loops ? (uint32_t)(loop_step * tempo) : 0;
    uint32_t ticks[CP_VOICES] = {0};
    for (size_t i = 0; i < CP_VOICES; i++) {
        const cp_field voice = cp_item(&voices, i);
        cursor at = {&found, &score->voices[i], &found.instruments[i], (uint32_t)tempo};
        if (voice.value && !read_entry(&at, &voice)) return false;
        if (!check_loop_start(&voice, at.notes, score->loop_tick)) return false;
        ticks[i] = at.ticks;
        score->ticks = CP_MAX(score->ticks, at.ticks);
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
    cursor at = {&(library){.patterns = &patterns}, &effect.notes, instrument, .tempo = 1};
    if (!cp_instrument_read(&field, (const char *const[]){"notes", "resolution", NULL},
                            instrument) ||
        !cp_member_int(&field, "resolution", 1, 255, &effect.resolution) ||
        !cp_field_required(&field, "notes") || !read_entry(&at, &notes))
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
