; One file at a time through the KERNAL, without the game's noticing. The KERNAL's variables and
; vectors are exchanged with a copy of our own for as long as it runs, and sprites are off, since
; they upset its timing. An interrupt changes back, and is held up for one byte at most.
;
; The routines need $01 = PORT_IO, keep it and the I flag, and clobber A, X and Y.

        .include "hardware.inc"
        .include "loader/loader.inc"
        .include "loader/kernal.inc"
        .include "protocol.inc"

        .export cp_kernal_setup, cp_kernal_enter, cp_kernal_leave
        .export cp_kernal_open, cp_kernal_fill, cp_kernal_close, cp_kernal_channel
        .import cp_buffer
        .importzp cp_src, cp_port

FLAG_I          = $04
BUS_OUTPUTS     = $38
CLK_AND_DATA    = $30
piece           = cp_buffer + $100 - PIECE_SIZE

; The zero page from cp_port to cp_src is in use while the KERNAL's variables are exchanged.
MEETS_VARIABLES = cp_src >= STATUS && cp_port < STATUS + VARIABLES_SIZE
MEETS_PRINTED   = cp_src >= LAST_PRINTED && cp_port <= LAST_PRINTED
        .assert !(MEETS_VARIABLES || MEETS_PRINTED), lderror, "the KERNAL's disk calls need $90-$bc and $d7, so the loader's zero page must lie elsewhere"

        medium_segment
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
        bcc leave
        ror STATUS              ; Open ROMs tells of a missing drive only by the carry
        bmi leave               ; always

; cp_kernal_close: close the file that is read, if one is open.
cp_kernal_close:
        jsr cp_kernal_enter
        lda #READ_CHANNEL
        jsr CLOSE
        lda #0
        sta OPEN_FILES
leave:  jmp cp_kernal_leave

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
        sei                     ; hand back what reading does not use, so that interrupts cost less
        ldx #for_reading - ours
        ldy #reading_ranges - ranges
        jsr exchange_below
        lda #reading_ranges - ranges
        sta lowest_range
@byte:  jsr CHRIN
        ldy cp_src
        sta piece,y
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
        ldx #0
        stx lowest_range
        sec
        ldy cp_src
        beq @done
:       dex
        lda piece - 1,y
        sta cp_buffer,x
        dey
        bne :-
        stx cp_src
        lda #>cp_buffer
        sta cp_src + 1
        clc
@done:  rts

; The KERNAL allows interrupts after each byte, whatever its caller wanted. Open ROMs still does
; when it has offered the next one, and would miss the drive's answer. So the game's handler runs
; only while we pull a line that makes the drive wait, and else after the byte.
irq:    lda flags
        and #FLAG_I
        bne @mask
        lda CIA2_PORT_A
        and #BUS_OUTPUTS
        eor #LINES_IDLE
        cmp #CLK_AND_DATA
        bcs @mask
        sta CIA2_DIRECTION_A    ; hold the bus as inputs, so that the handler may set its VIC bank
        jsr to_game
        brk                     ; into the loader's interrupt guard
        nop
        lda CIA2_PORT_A
        sta CIA2_PORT_A
        lda #LINES_IDLE
        sta CIA2_DIRECTION_A
        jsr to_kernal
@mask:  tsx
        lda STACK + 4,x
        ora #FLAG_I
        sta STACK + 4,x
        pla
        tay
        pla
        tax
        pla
nmi:    rti

; The loader for a disk keeps the rest in the part of the sector buffer that pieces do not use.
        .segment "BUFFERED"

; cp_kernal_enter: give the KERNAL our variables, switch it in, and mask interrupts.
cp_kernal_enter:
        php
        pla
        sta flags
        sei
to_kernal:
        jsr exchange
        inc CPU_PORT
        rts

; cp_kernal_leave: undo cp_kernal_enter.
cp_kernal_leave:
        sei
        jsr to_game
        lda #0
flags = * - 1
        pha
        plp
        rts

to_game:
        dec CPU_PORT
; A game that has the KERNAL in keeps its NMI vector, since that could not be changed in one go.
exchange:
        ldx #ours_end - ours
        ldy #ranges_end - ranges
        lda cp_port
        and #PORT_KERNAL_BIT
        beq exchange_below
        ldx #nmi_vector - ours
        ldy #nmi_range - ranges
; Exchanges the ranges from below the offset Y down to lowest_range. X is their end in `ours`.
exchange_below:
        lda ranges - 3,y
        sta @load + 1
        sta @store + 1
        lda ranges - 2,y
        sta @load + 2
        sta @store + 2
        lda ranges - 1,y
        sta @start + 1
        tya
        pha
@load:  ldy $ffff,x
        lda ours - 1,x
@store: sta $ffff,x
        tya
        sta ours - 1,x
        dex
@start: cpx #0
        bne @load
        pla
        tay
        dey
        dey
        dey
        cpy #0
lowest_range = * - 1
        bne exchange_below
        rts

; One index serves a range and its copy, so a row has the address less that index, and its start.
offset .set 0
.macro range address, size
        .addr address - (offset + 1)
        .byte offset
offset .set offset + size
.endmacro

ranges: range LAST_PRINTED, 1
        range FILE_TABLES, FILE_TABLES_SIZE
io_vectors = ours + offset
        range IO_VECTORS, OPENING_VECTORS_SIZE
reading_ranges:
for_reading = ours + offset
        range IO_VECTORS + OPENING_VECTORS_SIZE, IO_VECTORS_SIZE - OPENING_VECTORS_SIZE
        range RS232_STATE, 1
        range VIC_SPRITE_ENABLE, 1
ZEROS = offset
        range STATUS, VARIABLES_SIZE
        range KERNAL_IRQ_VECTOR, 2
nmi_range:
        range KERNAL_NMI_VECTOR, 2
ranges_end:

ours:   .res ZEROS
variables:
        .res OUTPUT_DEVICE - STATUS
        .byte SCREEN_DEVICE
        .res STATUS + VARIABLES_SIZE - OUTPUT_DEVICE - 1
        .addr irq
nmi_vector:
        .addr nmi
ours_end:
        .assert * <= piece || * > cp_buffer + $100, lderror, "pieces would overwrite the KERNAL loader"

; cp_kernal_setup: note the drive and the KERNAL's vectors. Call it once, before any piece is read
; over it.
cp_kernal_setup:
        ldx #IO_VECTORS_SIZE
:       lda IO_VECTORS - 1,x
        sta io_vectors - 1,x
        dex
        bne :-
        lda DEVICE
        sta variables + DEVICE - STATUS
        rts
        .assert * - cp_kernal_enter <= $100, error, "the buffer's segment is too large"
