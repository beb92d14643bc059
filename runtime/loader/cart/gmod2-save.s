; Saves in a GMod2's serial EEPROM, a 93C86 of 1,024 words. Each save has two copies, written in
; turn. A copy's first word is cleared first and written last. docs/image-formats.md has the layout.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_op_save
        .import cp_byte, cp_fail, cp_deliver_nmi
        .importzp cp_src, cp_dst, cp_call, cp_nmi_state

REGISTER        = $de00         ; bit 7 reads the chip's output
SELECT          = $40           ; which also hides the ROM
CLOCK           = $20
DATA            = $10

; The start bit and two more, before ten of address.
COMMAND_READ    = %110 << 2
COMMAND_WRITE   = %101 << 2
COMMAND_ENABLE  = %10011
COMMAND_DISABLE = %10000

.struct Payload
        size            .word
        key             .dword
        copies          .word 2 ; in words
.endstruct

left            = cp_src

        .code
cp_op_save:
        ldx #0
:       jsr cp_byte
        sta wanted,x
        inx
        cpx #.sizeof(Payload)
        bne :-
        inc CPU_PORT

        lda #0
        sta copy
        jsr check_copy
        php
        pha
        jsr check_other_copy
        pla
        tax
        bcc @first_only
        plp
        bcc @second
        inx
        cpx generation
        bne @first
@second:
        sec
        bcs @chosen
@first_only:
        plp
@first: jsr check_other_copy
@chosen:                        ; `copy` is the newer one; C is set if it is valid
        lda cp_call
        eor #CP_CALL_SAVE
        beq save
        lda #CP_ERROR_NO_SAVE
        bcc fail
        jsr read_head
@byte:  jsr get
        dec CPU_PORT
        ldy #0
        sta (cp_dst),y
        jsr advance
        bne @byte
        rts

save:   jsr other_copy
        lda #COMMAND_ENABLE
        jsr send_command
        jsr rewind
        txa
        jsr put_word            ; two equal bytes are no generation
        ldy #0
:       lda wanted,y
        jsr put
        iny
        cpy #Payload::copies
        bne :-
@byte:  dec CPU_PORT
        ldy #0
        lda (cp_dst),y
        inc CPU_PORT
        jsr put
        dec CPU_PORT
        jsr advance
        bne @byte
        lda is_odd
        beq :+
        jsr put
:       ldx sums
        lda sums + 1
        jsr put_word
        jsr rewind
        inc generation
        lax generation
        pha
        eor #$ff
        jsr put_word
        lda #COMMAND_DISABLE
        jsr send_command
        jsr check_copy
        pla
        bcc write_failed
        cmp generation
        beq done
write_failed:
        lda #CP_ERROR_WRITE
fail:   jmp cp_fail

other_copy:
        lda copy
        eor #2
        sta copy
done:   rts

; Goes to the copy's first word, with nothing summed and all of the size left. Returns with X = 0.
rewind: ldx copy
        lda wanted + Payload::copies,x
        sta address
        lda wanted + Payload::copies + 1,x
        sta address + 1
        lda wanted + Payload::size
        sta left
        lda wanted + Payload::size + 1
        sta left + 1
        ldx #0
        stx sums
        stx sums + 1
        stx is_odd
        rts

; Sets $01 back from PORT_RAM, and steps cp_dst.
advance:
        inc CPU_PORT
        inc cp_dst
        bne count
        inc cp_dst + 1
; Z is set once nothing is left.
count:  lda left
        bne :+
        dec left + 1
:       dec left
        bne :+
        lda left + 1
:       rts

; Reads up to the copy's bytes. Z is set if its head is the wanted one.
read_head:
        jsr rewind
        lda #COMMAND_READ
        jsr send_addressed
        jsr receive
        sta generation
        jsr receive
        eor generation
        cmp #$ff
        bne @done
        ldy #0
:       jsr get
        cmp wanted,y
        bne @done
        iny
        cpy #Payload::copies
        bne :-
@done:  rts

check_other_copy:
        jsr other_copy
; Returns with C set if the copy is whole, and A = generation.
check_copy:
        jsr read_head
        bne @bad
:       jsr get
        jsr count
        bne :-
        lda wanted + Payload::size
        lsr
        bcc :+
        jsr get
:       jsr receive
        cmp sums
        bne @bad
        jsr receive
        cmp sums + 1
        beq @done
@bad:   clc
@done:  lda generation
        rts

; These keep Y.
get:    jsr receive
add_to_sums:
        pha
        clc
        adc sums
        sta sums
        adc sums + 1
        sta sums + 1
        pla
        rts

put:    jsr add_to_sums
        lsr is_odd
        ldx held
        bcs put_word
        sta held
        inc is_odd
        rts

; Writes X and A, and steps the address.
put_word:
        pha
        txa
        pha
        lda #COMMAND_WRITE
        jsr send_addressed
        pla
        jsr send
        pla
        jsr send
        jsr reselect
        ldx #0
        lda #<-20               ; ten times the longest write
        clc
@wait:  bit REGISTER
        bmi @written
        inx
        bne @wait
        adc #1
        bcc @wait
        jmp write_failed
@written:
        inc address
        bne :+
        inc address + 1
:       rts

send_addressed:
        ora address + 1
; Sends A and the address's low byte. The chip ignores the zeros before the start bit.
send_command:
        pha
        jsr reselect
        pla
        jsr send
        lda address
        skip_two
receive:
        lda #0
; Sends A, and returns the eight bits that the chip put out meanwhile.
send:   sta shifted
        ldx #8
:       lda #SELECT
        bit shifted
        bpl :+
        lda #SELECT | DATA
:       sta REGISTER
        ora #CLOCK
        sta REGISTER
        lda REGISTER
        asl
        rol shifted
        dex
        bne :--
        lda #SELECT
        sta REGISTER
        lda shifted
        rts

; Ends a command. The ROM shows for that moment, so no handler may run.
reselect:
        php
        sei
        lda #NMI_DEFERRING
        sta cp_nmi_state
        lda #0
        sta REGISTER
        lda #SELECT
        sta REGISTER
        jsr cp_deliver_nmi
        plp
        rts

        .bss
wanted:         .tag Payload
copy:           .res 1
address:        .res 2
generation:     .res 1
sums:           .res 2
is_odd:         .res 1
held:           .res 1
shifted:        .res 1
