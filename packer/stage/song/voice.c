#include "packer/stage/song/voice.h"

#include <ctype.h>
#include <string.h>

#include "formats/base/text.h"

enum { MAX_DEPTH = 64, MAX_ENTRIES = 1 << 17 };

/* What reads one voice or effect. */
typedef struct {
    cp_voice_library *library;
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
    if (at->ticks > CP_MAX_TICKS) return cp_field_error(field, "the song lasts more than an hour");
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

bool cp_check_entry_type(const cp_field *entry)
{
    const json_t *value = entry->value;
    return json_is_string(value) || json_is_array(value) || json_is_object(value) ||
           cp_field_error(entry, "must be notes in a string, an object, or a list of those");
}

static bool read_entry(cursor *at, const cp_field *entry)
{
    if (!cp_check_entry_type(entry) || !count_entry(at, entry)) return false;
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

bool cp_voice_read(const cp_field *entry, cp_voice_library *library,
                   const cp_instrument *instrument, uint32_t tempo, cp_score_notes *notes)
{
    return read_entry(&(cursor){library, notes, instrument, tempo}, entry);
}
