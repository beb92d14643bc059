/* compose.h: make a JSON song into data for the player, or into a tune that includes it. */
#ifndef CP_SONG_COMPOSE_H
#define CP_SONG_COMPOSE_H

#include "formats/psid.h"
#include "packer/stage/song/layout.h"
#include "packer/stage/stage.h"

typedef struct {
    cp_score score;
    cp_song_data data;
    cp_psid tune;         /* the player and the data; its later songs are the effects */
    uint32_t data_offset; /* within the tune */
    cp_symbols player;    /* the tune's routines */
} cp_composition;

/* Links the tune for those addresses. */
bool cp_compose(cp_ctx *ctx, const cp_request *request, uint32_t at, uint32_t zero_page,
                cp_composition *out);
/* Adds the data alone as the plane: for `at` if that is not -1, else wherever it is placed. */
void cp_composition_add_data(cp_ctx *ctx, const cp_composition *song, int32_t at, cp_asset *asset);
/* Adds the symbols and remarks. Effects are counted from the start of the plane. */
void cp_composition_describe(cp_ctx *ctx, const cp_composition *song, bool with_player,
                             cp_asset *asset);

#endif
