; Decimal counters for cc65.

.include "cp_decimal.inc"
.include "c/wrap.inc"

.code

function cp_decimal_set
        jsr choose
        jsr cp_decimal_set
        jmp carry

function cp_decimal_add
        jsr choose
        jsr cp_decimal_add
        jmp carry

function cp_decimal_subtract
        jsr choose
        jsr cp_decimal_subtract
carry:  ldx #0
        txa
        rol
        rts

function cp_decimal_is_zero
        jsr use
        jsr cp_decimal_is_zero
        eor #$ff
        cmp #$ff
        jmp carry

function cp_decimal_compare
        jsr choose
        jsr cp_decimal_compare
        beq @equal
        bcs carry
        lda #$ff
        tax
        rts
@equal: clc
        bcc carry

; Uses the counter of the first two arguments, and keeps the third.
choose: pha
        txa
        pha
        jsr popa
        jsr use
        pla
        tax
        pla
        rts

use:    pha
        jsr popax
        sta tmp1
        pla
        tay
        lda tmp1
        jmp cp_decimal_use
