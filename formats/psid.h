/* psid.h: read and write PSID files, which hold a C64 tune and say how to call it. */
#ifndef CP_PSID_H
#define CP_PSID_H

#include "formats/base/bytes.h"

enum {
    CP_PSID_MUS = 0x01,
    CP_PSID_PLAYSID = 0x02,
    CP_PSID_PAL = 0x04,
    CP_PSID_NTSC = 0x08,
    CP_PSID_EXTRA_CHIPS = 2,
};

typedef struct {
    bool is_rsid;
    uint16_t load, init, play;
    uint16_t song_count, start_song; /* both from 1 */
    uint32_t speed;
    uint16_t flags;
    uint16_t extra_chips[CP_PSID_EXTRA_CHIPS]; /* addresses; 0 for none */
    const char *title, *author, *released;     /* UTF-8 */
    cp_span image;                             /* without a load address */
} cp_psid;

bool cp_is_psid(cp_span content);
/* Takes RSID too. The image is not empty and ends by $FFFF. */
bool cp_psid_read(cp_ctx *ctx, cp_file file, cp_psid *tune);
/* Texts are cut to 32 characters, and what Windows-1252 lacks becomes a question mark. */
cp_span cp_psid_write(cp_ctx *ctx, const cp_psid *tune);
/* Whether a song, counted from 0, is called by CIA 1's timer A and not once a frame. */
bool cp_psid_uses_timer(const cp_psid *tune, uint32_t song);

#endif
