; Saves again and again, each time with a reset a little later, until a save gets through. After
; each reset the save must be wholly the old one or wholly the new one, and its neighbour unharmed.
; Defines: STEP, the cycles from one reset to the next; FIRST, the steps before the first reset;
; LEAST, the resets that must have come; EASYFLASH, 1 or 0.

        .include "hardware.inc"
        .include "assets.inc"

DEBUG_EXIT      = $d7ff
CIA2_TIMERS     = $dd04
CIA2_CONTROLS   = $dd0e
RESET_VECTOR    = $fffc
NEIGHBOUR       = 200

magic           = state_address
version         = state_address + 2
resets          = state_address + 3
delay           = state_address + 4

.macro call routine, id
        lda #<(id)
        ldx #>(id)
        jsr routine
        lda #1
        jsr fail_if_carry
.endmacro

        .word :+, 1
        .byte $9e, "2061", 0
:       .word 0
        sei
        lda #PORT_IO
        sta CPU_PORT
        lda #<reset
        sta NMI_VECTOR
        lda #>reset
        sta NMI_VECTOR + 1
        lda magic
        eor #$a7
        bne first_start
        lda magic + 1
        cmp #$31
        beq again

first_start:
        lda #$a7
        sta magic
        lda #$31
        sta magic + 1
        lda #NEIGHBOUR
        jsr fill
        call cp_save, slot_id + 1
        lda #0
        sta resets
        sta version
        jsr fill
        call cp_save, slot_id
        lda #<FIRST
        sta delay
        lda #>FIRST
        sta delay + 1

again:  jsr verify
        ldx version
        inx
        txa
        jsr fill
        inc delay
        bne :+
        inc delay + 1
:       lda #<(STEP - 1)
        sta CIA2_TIMERS
        lda #>(STEP - 1)
        sta CIA2_TIMERS + 1
        lda delay
        sta CIA2_TIMERS + 2
        lda delay + 1
        sta CIA2_TIMERS + 3
        lda #$59                ; once, counting the first timer's rounds
        sta CIA2_CONTROLS + 1
        lda #$11
        sta CIA2_CONTROLS
        lda #$82
        sta CIA2_INTERRUPT
        call cp_save, slot_id
        lda #$7f
        sta CIA2_INTERRUPT
        inc version
        lda version
        pha
        jsr verify
        pla
        cmp version
        bne wrong_bytes
        lda #3
        ldx resets
        cpx #LEAST
        bcc exit
        lda #0
        beq exit

reset:  inc resets
        lda #$7f
        sta CIA2_INTERRUPT
        lda #0
        sta $de00
.if EASYFLASH
        lda #5
        sta $de02
.endif
        lda #PORT_BASIC
        sta CPU_PORT
        jmp (RESET_VECTOR)

verify: call cp_load, slot_id + 1
        lda #NEIGHBOUR
        jsr compare
        bne wrong_bytes
        call cp_load, slot_id
        lda version
        jsr compare
        beq :+
        inc version
        lda version
        jsr compare
        bne wrong_bytes
:       rts

wrong_bytes:
        lda #2
        sec
fail_if_carry:
        bcs exit
        rts
exit:   sta DEBUG_EXIT
        jmp *

fill:   ldx #slot_size
:       sta slot_address - 1,x
        clc
        adc #7
        dex
        bne :-
        rts

compare:
        ldx #slot_size
:       cmp slot_address - 1,x
        bne :+
        clc
        adc #7
        dex
        bne :-
:       rts
