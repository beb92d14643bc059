; A game for the disk tests, which checks all that it loads. It ends with the status 0, with the
; number of the step that failed, or with one of the codes below.
; Defines: PORT, its $01; BUSY, the cycles that its interrupt wastes; SPRITES, a mask.

        .include "assets.inc"

EXIT            = $d7ff
MARK            = $d7fe         ; the tests have VICE act, or note the time, when this is written
HANDLER_MISLED  = 201
NO_INTERRUPTS   = 202
MEMORY_CHANGED  = 203
CANARY          = $5a

step    = $02
pointer = $03
sums    = $05
left    = $07
frames  = $09                   ; not 0 once there was an interrupt
bank    = $0a

; Each step is a call with an id, and the error that it must give, or 0.
.macro call routine, id, error
        inc step
        lda #<(id)
        ldx #>(id)
        jsr routine
        bcs :+
        lda #0
:       cmp #error
        jsr must_be_equal
.endmacro

; Checks two running sums of `size` bytes.
.macro check address, size, expected
        inc step
        set pointer, address
        set left, size
        jsr sum
        lda sums
        cmp #<(expected)
        jsr must_be_equal
        lda sums + 1
        cmp #>(expected)
        jsr must_be_equal
.endmacro

.macro set word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
.endmacro

; The KERNAL's variables and vectors are the game's, whichever loader runs.
.macro canaries first, size, checking
        ldx #size
:       .if checking
        cmp first - 1,x
        bne changed
        .else
        sta first - 1,x
        .endif
        dex
        bne :-
.endmacro

.macro each_canary checking
        canaries $90, $70, checking
        canaries $0200, $ff, checking
        canaries $031a, $1a, checking
.endmacro

        sei
        lda #PORT
        sta $01
        lda #0
        sta step
        sta frames
        lda #CANARY
        each_canary 0
        lda #$7f
        sta $dc0d
        lda $dc0d
.if PORT = $35
        set $fffe, interrupt
.else
        set $0314, handler
.endif
        ldx #15
:       txa
        asl
        adc #100
        sta $d000,x
        dex
        bpl :-
        lda #SPRITES
        sta $d015
        lda #$1b
        sta $d011
        lda #250
        sta $d012
        lda #1
        sta $d01a
        sta $d019
        cli
        jsr steps
        lda #CANARY
        each_canary 1
        lda $d015
        cmp #SPRITES
        bne changed
        lda #NO_INTERRUPTS
        ldx frames
        beq exit
        lda #0
        beq exit
changed:
        lda #MEMORY_CHANGED
        bne exit

must_be_equal:
        bne :+
        rts
:       lda step
exit:   ldx #$35
        stx $01
        sta EXIT
        jmp *

sum:    sei
        lda #$34
        sta $01
        ldy #0
        sty sums
        sty sums + 1
@byte:  lda (pointer),y
        clc
        adc sums
        sta sums
        clc
        adc sums + 1
        sta sums + 1
        iny
        bne :+
        inc pointer + 1
:       lda left
        bne :+
        dec left + 1
:       dec left
        lda left
        ora left + 1
        bne @byte
        lda #PORT
        sta $01
        cli
        rts

; Waits X times a third of a second.
wait:   ldy #0
:       sec
        lda #0
:       sbc #1
        bne :-
        dey
        bne :--
        dex
        bne wait
        rts

interrupt:
        pha
        txa
        pha
        tya
        pha
handler:
        lda $01
        and #7
        cmp #PORT & 7
        bne @misled
        lda $a4
        cmp #CANARY
        bne @misled
        sta frames
        inc bank                ; switch the VIC bank in the middle of transfers
        lda bank
        and #3
        sta $dd00
.if BUSY
        ldx #BUSY / 25
:       .repeat 10
        nop
        .endrepeat
        dex
        bne :-
.endif
        asl $d019
        bit $dc0d
        pla
        tay
        pla
        tax
        pla
        rti
@misled:
        lda #HANDLER_MISLED
        jmp exit

steps:
