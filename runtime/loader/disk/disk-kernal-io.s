; One file at a time through the KERNAL, without the game's noticing. The KERNAL's variables and
; vectors are exchanged with a copy of our own for as long as it runs, and sprites are off, since
; they upset its timing. An interrupt changes back, and is held up for one byte at most.
;
; The routines need $01 = PORT_IO, keep it and the I flag, and clobber A, X and Y.

        .include "hardware.inc"
        .include "loader/loader.inc"
        .include "protocol.inc"
        .include "kernal.inc"

        .export cp_kernal_setup, cp_kernal_enter, cp_kernal_leave
        .export cp_kernal_open, cp_kernal_fill, cp_kernal_close, cp_kernal_channel
        .import cp_buffer
        .importzp cp_src, cp_port

FLAG_I          = $04
BUS_OUTPUTS     = $38

        medium_segment
; cp_kernal_setup: note the drive and the KERNAL's vectors. Call it once, before the game starts.
cp_kernal_setup:
        ldx #IO_VECTORS_SIZE
:       lda IO_VECTORS - 1,x
        sta io_vectors - 1,x
        dex
        bne :-
        lda DEVICE
        sta variables + DEVICE - STATUS
        rts

; cp_kernal_open: close the file, and open the one named by the A bytes at X/Y.
cp_kernal_open:
        sta variables + NAME_LENGTH - STATUS
        stx variables + NAME_ADDRESS - STATUS
        sty variables + NAME_ADDRESS + 1 - STATUS
        jsr cp_kernal_close
        jsr cp_kernal_enter
        ldx DEVICE
        lda #READ_CHANNEL
cp_kernal_channel = * - 1
        tay
        jsr SETLFS
        jsr OPEN
        bcc :+
        ror STATUS              ; Open ROMs tells of a missing drive only by the carry
:       jmp cp_kernal_leave

cp_kernal_close:
        jsr cp_kernal_enter
        lda #READ_CHANNEL
        jsr CLOSE
        lda #0
        sta OPEN_FILES
cp_kernal_leave:
        sei
        dec CPU_PORT
        jsr exchange
        lda #0
flags = * - 1
        pha
        plp
        rts

cp_kernal_enter:
        php
        pla
        sta flags
        sei
enter:  jsr exchange
        inc CPU_PORT
        rts

; cp_kernal_fill: read the next piece into the end of cp_buffer.
; Outputs:  C clear and cp_src at the piece, or C set after the file's end or an error
cp_kernal_fill:
        jsr cp_kernal_enter
        lda #0
        sta cp_src
        lda STATUS
        bne @read
        ldx #READ_CHANNEL
        jsr CHKIN
        bcs @read
@byte:  jsr CHRIN
        ldy cp_src
        sta cp_buffer + $100 - PIECE_SIZE,y
        lda STATUS
        and #<~STATUS_END
        bne @read
        inc cp_src
        lda STATUS
        bne @read
        cpy #PIECE_SIZE - 1
        bne @byte
@read:  jsr CLRCHN
        jsr cp_kernal_leave
        sec
        ldy cp_src
        beq @done
        ldx #0
:       dex
        lda cp_buffer + $ff - PIECE_SIZE,y
        sta cp_buffer,x
        dey
        bne :-
        stx cp_src
        lda #>cp_buffer
        sta cp_src + 1
        clc
@done:  rts

; The loader for a disk keeps the rest in the part of the sector buffer that pieces do not use.
        .segment "BUFFERED"

; The KERNAL allows interrupts after each byte, whatever its caller wanted.
irq:    lda flags
        and #FLAG_I
        bne :+
        dec CPU_PORT
        jsr exchange
        lda CIA2_PORT_A         ; hold the bus as inputs, so that the handler may set its VIC bank
        and #BUS_OUTPUTS
        eor #LINES_IDLE
        sta CIA2_DIRECTION_A
        brk                     ; into the loader's interrupt guard
        nop
        lda CIA2_PORT_A
        sta CIA2_PORT_A
        lda #LINES_IDLE
        sta CIA2_DIRECTION_A
        jsr enter
:       tsx
        lda STACK + 4,x
        ora #FLAG_I
        sta STACK + 4,x
        pla
        tay
        pla
        tax
        pla
nmi:    rti

; A game that has the KERNAL in keeps its NMI vector, since that could not be changed in one go.
exchange:
        ldx #ours_end - ours
        ldy #3 * RANGE_COUNT
        lda cp_port
        and #PORT_KERNAL_BIT
        beq @range
        ldx #nmi_vector - ours
        ldy #3 * (RANGE_COUNT - 1)
@range: lda ranges - 3,y
        sta @load + 1
        sta @store + 1
        lda ranges - 2,y
        sta @load + 2
        sta @store + 2
        tya
        pha
        lda ranges - 1,y
        tay
@load:  lda $ffff,y
        pha
        lda ours - 1,x
@store: sta $ffff,y
        pla
        sta ours - 1,x
        dex
        dey
        bpl @load
        pla
        tay
        dey
        dey
        dey
        bne @range
        rts

.macro range address, size
        .addr address
        .byte size - 1
.endmacro
        medium_segment
ranges: range STATUS, VARIABLES_SIZE
        range LAST_PRINTED, 1
        range FILE_TABLES, FILE_TABLES_SIZE
        range RS232_STATE, 1
        range VIC_SPRITE_ENABLE, 1
        range IO_VECTORS, IO_VECTORS_SIZE
        range KERNAL_IRQ_VECTOR, 2
        range KERNAL_NMI_VECTOR, 2
RANGE_COUNT = (* - ranges) / 3

        .segment "BUFFERED"
ours:
variables:
        .res OUTPUT_DEVICE - STATUS
        .byte SCREEN_DEVICE
        .res STATUS + VARIABLES_SIZE - OUTPUT_DEVICE - 1
        .res 3 + FILE_TABLES_SIZE
io_vectors:
        .res IO_VECTORS_SIZE
        .addr irq
nmi_vector:
        .addr nmi
ours_end:
        .assert * <= cp_buffer + $100 - PIECE_SIZE || * > cp_buffer + $100, lderror, "pieces would overwrite the KERNAL loader"
