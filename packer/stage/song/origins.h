/* origins.h: find the bytes of a tune that its addresses are made from.
 *
 * While the tune runs, every value carries the bytes of the image that it was computed from. Each
 * use of an address then says: one of these bytes must change if the address moves. The idea is
 * that of Linus Akesson's sidreloc. */
#ifndef CP_ORIGINS_H
#define CP_ORIGINS_H

#include "packer/stage/song/audition.h"

/* Up to four addresses within the image, 16 bits each, the likeliest in the low bits. */
typedef uint64_t cp_origin;

/* Stands for the program counter, which moves by itself. */
enum { CP_ORIGIN_PC = 1 };

typedef enum {
    CP_CLUE_PAGE,      /* `origin` gave the high byte of an address in the page `value` */
    CP_CLUE_ZERO_PAGE, /* it gave the low byte of the zero page address `value` */
    CP_CLUE_POINTER,   /* the same, of a pointer that also takes the next address */
    CP_CLUE_REGISTER,  /* it gave the high byte of a register's address */
    CP_CLUE_SOUND,     /* it gave a value for a register */
    CP_CLUE_COMPARED,  /* it was compared with the byte of the image at `value` */
} cp_clue_kind;

typedef struct {
    cp_origin origin;
    uint32_t kind, value;
} cp_clue;

enum { CP_BYTE_OPCODE = 1, CP_BYTE_OPERAND = 2, CP_BYTE_DATA = 4 };

typedef struct {
    CP_VEC(const cp_clue *) clues;
    uint8_t roles[CP_MEMORY_SIZE];  /* how each byte was used */
    cp_range spans[CP_MEMORY_SIZE]; /* what the instruction there reached as address + index */
} cp_origins;

/* Repeats the run that `opts` expects. */
bool cp_origins_trace(cp_ctx *ctx, const cp_psid *tune, cp_audition_opts opts, cp_origins *out);
/* Adds clues for code that never ran but that a branch, or the jump table at the tune's start,
 * leads to: such as a routine for sound effects or for the volume. */
void cp_origins_add_unrun(cp_ctx *ctx, const cp_psid *tune, cp_origins *origins);

#endif
