; The frame of the games that loader_game.py writes. They run steps, and end with the status 0, or
; with one of the FAILED_ codes and the step's number in `step`.
; Defines: GAME_PORT, the game's $01; IRQ_PERIOD and NMI_PERIOD in cycles, or 0 for none.

        .include "hardware.inc"
        .include "assets.inc"

FAILED_RESULT   = 1             ; a call's carry or error code
FAILED_BYTES    = 2
FAILED_PORT     = 3             ; $01 or the I flag after a call
FAILED_HANDLER  = 4             ; a handler saw another $01, the cartridge or a hook
FAILED_VECTOR   = 5             ; a handler's new vector was lost
FAILED_SILENCE  = 6             ; interrupts stopped
FAILED_REGISTER = 7

DEBUG_EXIT      = $d7ff
CIA2_TIMER_A    = $dd04
CIA2_CONTROL_A  = $dd0e
KERNAL_IN       = GAME_PORT & 2
CANARY          = $a5

.if KERNAL_IN
irq_vector      = KERNAL_IRQ_VECTOR
nmi_vector      = KERNAL_NMI_VECTOR
.else
irq_vector      = IRQ_VECTOR
nmi_vector      = NMI_VECTOR
.endif

pointer         = $02
sums            = $04           ; 3
left            = $07           ; 2
step            = $09           ; 2
irq_count       = $0b
nmi_count       = $0c
irq_turn        = $0d
nmi_turn        = $0e
longest_wait    = $0f           ; 2: from an IRQ's cause to its handler
port            = $11           ; what handlers must see

.macro show_io
  .if GAME_PORT < PORT_IO
        lda #PORT_IO
        sta CPU_PORT
  .endif
.endmacro

.macro next_step
        inc step
        bne *+4
        inc step + 1
.endmacro

; Calls the loader, and expects success or the error given.
.macro call routine, id, error
        next_step
        lda #<(id)
        ldx #>(id)
        jsr routine
        ldx #error + 0
        jsr check_result
.endmacro

; Checks memory, seen with $01 = `with`, against the three sums that loader_game.py makes.
.macro check address, size, expected, with
        next_step
        jsr check_bytes
        .addr address
        .word size
        .faraddr expected
        .byte with
.endmacro

.macro finish
        jmp passed
.endmacro

        .word :+, 1
        .byte $9e, "2061", 0
:       .word 0
        sei
        lda CPU_PORT
        sta start_port
        lda #$7f
        sta CIA1_INTERRUPT
        lda CIA1_INTERRUPT
        lda #0
        sta VIC_CONTROL_Y
        ldx #longest_wait + 1 - step
:       sta step,x
        dex
        bpl :-
:       bit VIC_CONTROL_Y       ; the screen is off from the next frame on
        bpl :-
:       bit VIC_CONTROL_Y
        bmi :-
        lda #CANARY
        sta canary_address
.if !KERNAL_IN
        ldx #5
:       sta KERNAL_IRQ_VECTOR,x
        dex
        bpl :-
.endif
        lda #<irq_first
        sta irq_vector
        lda #>irq_first
        sta irq_vector + 1
        lda #<nmi_first
        sta nmi_vector
        lda #>nmi_first
        sta nmi_vector + 1
        lda #GAME_PORT
        sta port
        ora #4
        sta CPU_PORT
        ora #1
        sta CPU_PORT

.macro start_timer timer, period
  .if period
        lda #<(period - 1)
        sta timer
        lda #>(period - 1)
        sta timer + 1
        lda #$11
        sta timer + 10
        lda #$81
        sta timer + 9
  .endif
.endmacro
        start_timer CIA1_TIMER_A, IRQ_PERIOD
        start_timer CIA2_TIMER_A, NMI_PERIOD
        lda #GAME_PORT
        sta CPU_PORT
        cli
        jmp steps

start_port:
        .byte 0

; Handlers come in pairs that install each other, with no byte of their addresses in common.
.macro handler turn, own_turn, vector, other
        lda turn
        cmp #own_turn
        beq :+
        lda #FAILED_VECTOR
        jmp fail
:       eor #1
        sta turn
        lda #<other
        sta vector
        lda #>other
        sta vector + 1
.endmacro

.macro irq_handler own_turn, other
  .if !KERNAL_IN
        pha
        txa
        pha
        tya
        pha
  .endif
        ldy CPU_PORT
        show_io
        ldx CIA1_TIMER_A
        lda CIA1_TIMER_A + 1
        sty CPU_PORT
        jsr note_wait
        handler irq_turn, own_turn, irq_vector, other
        jmp irq_done
.endmacro

irq_first:
        irq_handler 0, irq_second
nmi_first:
        pha
        handler nmi_turn, 0, nmi_vector, nmi_second
        jmp nmi_done

; A/X = the timer, of which the low byte was read first. Only waits that it cannot garble count.
note_wait:
        cpx #8
        bcc :+
        eor #$ff
        tay
        txa
        eor #$ff
        sec
        adc #<(IRQ_PERIOD - 1)
        tax
        tya
        adc #>(IRQ_PERIOD - 1)
        tay
        cpx longest_wait
        sbc longest_wait + 1
        bcc :+
        stx longest_wait
        sty longest_wait + 1
:       rts

irq_done:
        inc irq_count
        jsr check_machine
.if KERNAL_IN = 0 && NMI_PERIOD = 0
        ldx #5
:       lda KERNAL_IRQ_VECTOR,x
        cmp #CANARY
        bne handler_failed
        dex
        bpl :-
.endif
        ldy CPU_PORT
        show_io
        lda CIA1_INTERRUPT
        sty CPU_PORT
        pla
        tay
        pla
        tax
        pla
        rti

nmi_done:
        inc nmi_count
        jsr check_machine
        lda CIA2_INTERRUPT
        pla
        rti

check_machine:
        lda canary_address
        cmp #CANARY
        bne handler_failed
        lda CPU_PORT
        eor port
        and #7
        bne handler_failed
        rts
handler_failed:
        lda #FAILED_HANDLER
        bne fail

; C and A as the loader left them; X = the error expected, or 0.
check_result:
        bcs :+
        lda #0
:       stx pointer
        cmp pointer
        beq :+
        lda #FAILED_RESULT
        bne fail
:       php
        pla
        and #4
        bne :+
        lda CPU_PORT
        eor #GAME_PORT
        and #7
        bne :+
        rts
:       lda #FAILED_PORT
        bne fail

passed:
.macro await count
        .local wait, came
        lda count
        ldx #0
wait:   ldy #20
        dey
        bne *-1
        cmp count
        bne came
        inx
        bne wait
        lda #FAILED_SILENCE
        bne fail
came:
.endmacro
.if IRQ_PERIOD
        await irq_count
.endif
.if NMI_PERIOD
        await nmi_count
.endif
        lda #0
fail:   sei
        ldx #PORT_IO | KERNAL_IN
        stx CPU_PORT
        sta DEBUG_EXIT
        jmp *

; Interrupts are stopped for this, since it changes $01.
check_bytes:
        pla
        sta pointer
        clc
        adc #8
        tax
        pla
        sta pointer + 1
        adc #0
        pha
        txa
        pha
        ldy #8
:       lda (pointer),y
        sta arguments - 1,y
        dey
        bne :-
        sty sums
        sty sums + 1
        sty sums + 2
        lda arguments
        sta pointer
        lda arguments + 1
        sta pointer + 1
        jsr pause
        lda arguments + 7
        sta CPU_PORT
        ldx #$ff
        cmp #PORT_IO
        bne :+
        ldx #$0f                ; colour RAM
:       stx @mask + 1
        ldx arguments + 3
@byte:  cpy arguments + 2
        bne :+
        txa
        beq @summed
:       lda (pointer),y
@mask:  and #0
        jsr add_to_sums
        iny
        bne @byte
        inc pointer + 1
        dex
        jmp @byte
@summed:
        jsr resume
        ldx #2
:       lda sums,x
        cmp arguments + 4,x
        bne bytes_failed
        dex
        bpl :-
        rts
bytes_failed:
        lda #FAILED_BYTES
        jmp fail

add_to_sums:
        clc
        adc sums
        sta sums
        adc sums + 1
        sta sums + 1
        adc sums + 2
        sta sums + 2
        rts

pause:  sei
.if NMI_PERIOD
        lda #$7f
        sta CIA2_INTERRUPT
.endif
        rts

resume: lda #PORT_IO
        sta CPU_PORT
        lda CIA1_INTERRUPT
        lda #GAME_PORT
        sta CPU_PORT
.if NMI_PERIOD
        lda #$81
        sta CIA2_INTERRUPT
.endif
        cli
        rts

arguments:
        .res 8

; Reads the open entry to its end into the sums, which A/X/Y must equal.
check_stream:
        sta arguments + 4
        stx arguments + 5
        sty arguments + 6
        ldx #0
        stx sums
        stx sums + 1
        stx sums + 2
:       ldy #$5a
        jsr cp_get
        bcs :+
        jsr add_to_sums
        cpy #$5a
        bne @register
        txa
        beq :-
@register:
        lda #FAILED_REGISTER
        jmp fail
:       ldx #cp_error_end
        jsr check_result
        ldx #2
:       lda sums,x
        cmp arguments + 4,x
        bne bytes_failed
        dex
        bpl :-
        rts

        .res 259
irq_second:
        irq_handler 1, irq_first
nmi_second:
        pha
        handler nmi_turn, 1, nmi_vector, nmi_first
        jmp nmi_done

steps:
