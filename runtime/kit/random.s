; Seeded random numbers: Marsaglia's xorshift on 16 bits, with shifts of 7, 9 and 8.
; Cycles: 44

.include "cp_random.inc"

.data
cp_random_state: .word 1                ; never 0

.code

; cp_random_seed: A, X = low and high byte. 0 counts as 1. Clobbers A.
cp_random_seed:
        stx cp_random_state + 1
        cpx #0
        bne :+
        cmp #1
        bcs :+
        lda #1
:       sta cp_random_state
        rts

; cp_random: return a byte in A, with N and Z. Keeps X, Y.
; The first two steps are merged: a shift by 7 is one by 8 and a rotation back.
cp_random:
        lda cp_random_state + 1
        lsr
        lda cp_random_state
        ror
        eor cp_random_state + 1
        sta cp_random_state + 1
        ror
        eor cp_random_state
        sta cp_random_state
        eor cp_random_state + 1
        sta cp_random_state + 1
        rts
