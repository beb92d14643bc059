/* audition.h: run every song of a tune on the CPU core, to learn what it really does. */
#ifndef CP_AUDITION_H
#define CP_AUDITION_H

#include "formats/base/c64.h"
#include "formats/base/text.h"
#include "formats/psid.h"
#include "packer/cpu/cpu.h"

enum { CP_IO_END = 0xe000, CP_PORT = 1 };

/* What happened at an address. The stack's own traffic is left out. */
enum {
    CP_USE_WRITTEN = 1,
    CP_USE_UNSET = 2,      /* outside the image, and read before it was written */
    CP_USE_IO_WRITTEN = 4, /* the register, not the RAM under it */
};

typedef struct {
    CP_VEC(uint32_t) digests; /* of the I/O writes of each call, init first */
    uint32_t period;          /* cycles between calls */
    uint32_t timer;           /* CIA 1's timer A after init; 0 for once a frame */
    bool repeats;             /* it came back to an earlier state, so all of it has run */
} cp_song_run;

typedef struct {
    uint8_t use[CP_MEMORY_SIZE];
    cp_song_run *songs;
    uint32_t init_cycles, call_cycles, frame_cycles; /* the worst of each */
    uint32_t stack_bytes;                            /* with the return address */
    bool plays;                                      /* the play routine writes to a SID */
} cp_audition;

/* Follows a run instruction by instruction. */
typedef struct {
    void (*start_song)(void *user);
    void (*step)(void *user, const cp_cpu *cpu);
    void *user;
} cp_tracer;

typedef struct {
    uint32_t seconds; /* of each song that does not repeat sooner */
    uint8_t fill;     /* of the RAM outside the image */
    cp_place place;
    const cp_tracer *tracer;     /* may be NULL */
    const cp_audition *expected; /* if not NULL, its calls are repeated and must write the same */
} cp_audition_opts;

/* Fails if a routine does not return, or differs from what is expected. */
bool cp_audition_tune(cp_ctx *ctx, const cp_psid *tune, const cp_audition_opts *opts,
                      cp_audition *out);
/* Whether a tune makes the expected writes with the RAM around it set to `fill`. Says nothing. */
bool cp_plays_the_same(const cp_psid *tune, const cp_audition *expected, uint8_t fill);
/* The highest value of $01 with which the tune sees all the RAM that it uses. */
uint8_t cp_tune_port(const cp_psid *tune, const cp_audition *heard);
bool cp_tune_is_ntsc(const cp_psid *tune);
/* The next run of addresses that have one of the bits of `use`, from `range->end` on. */
bool cp_next_used(const cp_audition *heard, uint8_t use, cp_range *range);

static inline bool cp_tune_holds(const cp_psid *tune, uint32_t address)
{
    return address - tune->load < tune->image.size;
}

/* Whether the CPU reaches a register at that address. */
static inline bool cp_is_io(const cp_cpu *cpu, uint32_t address)
{
    return address >= CP_IO_START && address < CP_IO_END && (cpu->ram[CP_PORT] & 7) > 4;
}

#endif
