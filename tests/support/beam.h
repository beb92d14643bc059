/* beam.h: as much of a VIC-II as times a sprite multiplexer: the raster interrupt, and the cycles
 * that bad lines and sprites take. The CPU stops for all of BA's low time, which is a little more
 * than on the chip. */
#ifndef CP_BEAM_H
#define CP_BEAM_H

#include "tests/support/machine.h"

enum { BEAM_MOST_SHOWN = 64 };

/* A sprite as its registers were when it started. `flags` are those of cp_sprite_flags. */
typedef struct {
    uint8_t slot, x, y, pointer, color, flags;
} shown_sprite;

typedef struct {
    shown_sprite shown[BEAM_MOST_SHOWN];
    uint32_t shown_count;
    uint32_t glitches; /* lines on which a sprite's registers were not those that it began with */
    bool written[312]; /* lines on which a register was */
} beam_frame;

typedef struct {
    machine *c64;
    uint32_t line_cycles, lines;
    uint16_t pointers; /* the screen's sprite pointers */
    uint32_t line, cycle;
    beam_frame frame, last_frame; /* a frame ends with line 250 */
    uint32_t frame_count;

    uint8_t registers[0x40];
    uint32_t compare, accessed;
    bool raised;
    uint32_t lines_left[8];
    shown_sprite running[8];
} beam;

/* Takes over the machine's hooks. */
void beam_attach(beam *vic, machine *c64, bool ntsc);
/* Lets so many of the CPU's cycles pass. */
void beam_advance(beam *vic, uint32_t cycles);
/* Enters the interrupt if one is due, and returns whether it did. That takes 7 cycles. */
bool beam_interrupt(beam *vic);
/* Runs one instruction, and returns its cycles. */
uint32_t beam_step(beam *vic);

#endif
