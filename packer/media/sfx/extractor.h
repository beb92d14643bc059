/* extractor.h: what the two kinds of self-extractor share. */
#ifndef CP_SFX_EXTRACTOR_H
#define CP_SFX_EXTRACTOR_H

#include "formats/base/c64.h"
#include "packer/cpu/link.h"
#include "packer/media/memory.h"
#include "packer/media/sfx/sfx.h"

enum { CP_SFX_LOWEST = 0x0200, CP_SFX_PORT = 0x37 };

typedef struct {
    cp_ctx *ctx;
    cp_place place;
    cp_codec_id codec;
    cp_span line; /* the BASIC that starts the extractor, at `entry` */
    uint32_t entry;
    cp_prg program; /* without that line, if it is the program's own */
    uint32_t end;   /* the address after it */
    int32_t start;  /* -1 to RUN it */
    uint8_t port;
    bool interrupts, interrupts_asked;

    cp_buf file;   /* without its load address */
    uint32_t done; /* where the extractor is about to start the program */
} cp_extractor;

/* One link of an extractor's modules. */
typedef struct {
    cp_strings modules;
    cp_symbols symbols;
    cp_span rest; /* bytes of the program that follow the main area as they are */
    uint32_t rest_address;
    bool sets_state, hops;
    cp_linked linked;
    cp_buf line, boot, image;
} cp_sfx_parts;

void cp_sfx_define(const cp_extractor *x, cp_sfx_parts *parts, const char *name, int64_t value);
/* Adds the modules that store the rest and start the program, after those already named. */
void cp_sfx_add_ending(const cp_extractor *x, cp_sfx_parts *parts);
/* Links the main area at `address`, and the boot code at `boot`, or after the line if that is 0.
 * The first link only measures, so the symbols that depend on sizes can follow it. */
bool cp_sfx_link(cp_extractor *x, cp_sfx_parts *parts, uint32_t address, uint32_t boot);

/* Makes a line that the program lent part of what is packed again. */
void cp_sfx_pack_line(cp_extractor *x);
/* Refuses measured parts and a stream that LOAD could not bring in. */
bool cp_sfx_check_size(const cp_extractor *x, const cp_sfx_parts *parts, uint32_t stream_size);
/* Deals with the KERNAL's variables being overwritten by the decoder. */
bool cp_sfx_lose_kernal(cp_extractor *x);

bool cp_sfx_backward(cp_extractor *x);
bool cp_sfx_forward(cp_extractor *x);

#endif
