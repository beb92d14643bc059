/* phrases.h: store the repeats in a song once. Each voice becomes a list of phrases, which are
 * runs of events in a pool that all voices share, with counted loops over them. */
#ifndef CP_PHRASES_H
#define CP_PHRASES_H

#include "packer/stage/song/sounds.h"

enum { CP_MAX_PHRASES = 256, CP_SHELF_EVENTS = 127 };

/* The pool comes in shelves, since no phrase may cross a page. */
typedef struct {
    cp_event events[CP_SHELF_EVENTS];
    size_t count;
} cp_shelf;

/* After a phrase comes `link`, unless it has ended that many `passes`: then the next in the list.
 * With 0 passes the link is always taken. */
typedef struct {
    size_t shelf, first, count;
    size_t passes, link;
} cp_phrase;

typedef struct {
    CP_VEC(cp_shelf) shelves;
    CP_VEC(cp_phrase) phrases;
    size_t starts[CP_VOICES];
} cp_phrases;

bool cp_phrases_make(cp_ctx *ctx, const cp_track tracks[CP_VOICES], cp_place place,
                     cp_phrases *out);

#endif
