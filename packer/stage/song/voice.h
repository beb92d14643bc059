/* voice.h: read the notes of one voice or effect, with its patterns written out. */
#ifndef CP_VOICE_H
#define CP_VOICE_H

#include "formats/base/table.h"
#include "packer/stage/song/score.h"

enum { CP_MAX_TICKS = 50 * 60 * 60 };

/* What a song's voices may name. */
typedef struct {
    const cp_field *patterns;
    cp_table instrument_names;
    cp_instrument *instruments;
    uint32_t entries; /* read so far, repeats included */
} cp_voice_library;

/* Appends the entry's notes. It starts with `instrument`, and a step has `tempo` ticks. */
bool cp_voice_read(const cp_field *entry, cp_voice_library *library,
                   const cp_instrument *instrument, uint32_t tempo, cp_score_notes *notes);
/* Reports a value that cannot be an entry. */
bool cp_check_entry_type(const cp_field *entry);

#endif
