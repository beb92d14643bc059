; Moves the parts of a program file to where they belong, and goes on to cp_start.
; Those that move down come first, each after its address and size. Those that move up come last,
; each before its address and size. A size of 0 ends either run.
; Import: cp_prg_parts and cp_prg_parts_end, their place in memory; cp_prg_stack, a stack pointer to
; set, or 0.

        .include "hardware.inc"

        .import cp_prg_parts, cp_prg_parts_end, cp_prg_stack, cp_start
        .import __MOVER_RUN__, __MOVER_SIZE__

HEAD_SIZE       = 4
source          = $57           ; BASIC's scratch bytes
destination     = source + 2
size            = source + 4

        .code
        sei
        ldx #<cp_prg_stack
        beq :+
        txs
:       ldx #<__MOVER_SIZE__
:       lda mover_copy - 1,x
        sta __MOVER_RUN__ - 1,x
        dex
        bne :-
        lda #<ignore_nmi
        sta NMI_VECTOR
        lda #>ignore_nmi
        sta NMI_VECTOR + 1
        lda #PORT_RAM
        sta CPU_PORT
        lda #<cp_prg_parts
        sta source
        lda #>cp_prg_parts
        sta source + 1
        jmp move_down
mover_copy:

        .segment "MOVER"
move_down:
        jsr read_head
        beq move_up
        ldy #HEAD_SIZE
        jsr advance
        ldy #0
@byte:  cpy size
        bne :+
        txa
        beq @moved
:       lda (source),y
        sta (destination),y
        iny
        bne @byte
        inc source + 1
        inc destination + 1
        dex
        jmp @byte
@moved: jsr advance
        jmp move_down

move_up:
        lda #<cp_prg_parts_end
        sta source
        lda #>cp_prg_parts_end
        sta source + 1
@part:  dec source + 1
        ldy #<-HEAD_SIZE
        jsr advance
        jsr read_head           ; the address is that of the part's last, short page
        beq done
        lda source
        sec
        sbc size
        sta source
        bcs :+
        dec source + 1
:       ldy size
        beq @page
@byte:  dey
        lda (source),y
        sta (destination),y
        tya
        bne @byte
@page:  txa
        beq @part
        dex
        dec source + 1
        dec destination + 1
        jmp @byte

done:   jmp cp_start

; X = the size's high byte; Z is set if the size is 0.
read_head:
        ldy #HEAD_SIZE - 1
:       lax (source),y
        stx destination,y
        dey
        bpl :-
        lax size + 1
        ora size
        rts

advance:
        tya
        clc
        adc source
        sta source
        bcc :+
        inc source + 1
:       rts

ignore_nmi:
        rti
