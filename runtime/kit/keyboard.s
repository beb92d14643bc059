; Scans the keyboard without the KERNAL, with presses and releases.
; Cycles: 74 with no key down, else up to 1,164

.include "kit/input-ports.inc"

ROWS = 8

.data
cp_keys_held:     .res ROWS, 0          ; key n is bit n % 8 of byte n / 8
cp_keys_pressed:  .res ROWS, 0
cp_keys_released: .res ROWS, 0
busy:             .byte 0               ; 0 if all three are clear

.bss
scanned: .res ROWS
trusted: .res 1                         ; the columns that no joystick pulls down

.code

; cp_keys_update: scan the keys. Call it once a frame, with I/O visible. Keys that a joystick hides
; keep their state. It holds interrupts off for some 30 cycles at a time.
; Clobbers: A, X, Y
cp_keys_update:
        select_no_row
        lda #0
        jsr read_rows
        eor #$ff
        ora busy
        beq @done

        txa
        jsr read_rows
        sta trusted
        ldx #ROWS - 1
@scan:  lda bits,x
        eor #$ff
        jsr read_rows
        sta scanned,x
        dex
        bpl @scan
        txa
        jsr read_rows
        and trusted
        sta trusted

        ldy #0
        ldx #ROWS - 1
@row:   lda scanned,x
        eor #$ff
        eor cp_keys_held,x
        and trusted
        eor cp_keys_held,x
        note_edges cp_keys_held, cp_keys_pressed, cp_keys_released, x
        ora cp_keys_held,x
        beq :+
        iny
:       dex
        bpl @row
        sty busy
@done:  rts

; Selects the rows whose bits are clear in A, and returns the columns once they have settled.
read_rows:
        php
        sei
        sta CIA1_PORT_A
@read:  lda CIA1_PORT_B
        cmp CIA1_PORT_B
        bne @read
        ldy #$ff
        sty CIA1_PORT_A
        plp
        rts

; cp_key_held, cp_key_pressed, cp_key_released: A = a CP_KEY_. Return A = 1 or 0, with Z.
; Clobbers: X, Y
cp_key_released:
        ora #2 * ROWS * 8
        bne cp_key_held
cp_key_pressed:
        ora #ROWS * 8
cp_key_held:
        tay
        lsr
        lsr
        lsr
        tax
        tya
        and #7
        tay
        lda cp_keys_held,x
        and bits,y
        beq :+
        lda #1
:       rts

; cp_key_typed: return in A the key that the latest update found pressed, the lowest if there are
; several, or CP_KEY_NONE with N set.
; Clobbers: X, Y
cp_key_typed:
        ldx #0
@row:   ldy cp_keys_pressed,x
        bne @found
        inx
        cpx #ROWS
        bcc @row
        lda #CP_KEY_NONE
        rts
@found: txa
        asl
        asl
        asl
        tax
        tya
@bit:   inx
        lsr
        bcc @bit
        dex
        txa
        rts

.rodata
bits:   .byte $01, $02, $04, $08, $10, $20, $40, $80
