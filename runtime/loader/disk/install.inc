; The installer, which the boot file loads. Its own bytes are followed by parts to move: a size,
; an address and the bytes, until a size of 0. They make the KERNAL loader. If C is set, a second
; such list turns that into the fastloader. Then it goes to the import cp_disk_start.

        .include "hardware.inc"

        .import cp_disk_start, cp_kernal_setup

        .code
        sei
        lda #PORT_KERNAL
        sta CPU_PORT
        jsr move_parts
.if FAST
        bcs install_fast
.endif
        jsr cp_kernal_setup
        jmp cp_disk_start

.if FAST
        .import cp_fast_reads_2, cp_fast_reads_3, cp_fast_reads_4
PAL_COUNT       = 136

; Only a PAL machine takes this long from raster line 256 to the frame's end, and only its clock is
; slow enough for the quicker reads.
install_fast:
        jsr move_parts
:       bit VIC_CONTROL_Y
        bmi :-
:       bit VIC_CONTROL_Y
        bpl :-
        ldx #<-(PAL_COUNT - 5)
@count: inx
        bit VIC_CONTROL_Y
        bmi @count
        .assert >* = >@count, lderror, "the installer's timing loop crosses a page"
        cpx #10
        bcs @start
        ldx #2
:       lda @ora,x
        sta cp_fast_reads_2,x
        sta cp_fast_reads_3,x
        lda @lda,x
        sta cp_fast_reads_4,x
        dex
        bpl :-
@start: jmp cp_disk_start
@ora:   ora CIA2_PORT_A
@lda:   lda CIA2_PORT_A
.endif

; Keeps C.
move_parts:
        jsr next_byte
        tax
        jsr next_byte
        tay
        bne :+
        txa
        beq moved
:       jsr next_byte
        sta @to + 1
        jsr next_byte
        sta @to + 2
@byte:  jsr next_byte
@to:    sta $ffff
        inc @to + 1
        bne :+
        inc @to + 2
:       txa
        bne :+
        dey
:       dex
        bne @byte
        tya
        bne @byte
        beq move_parts

next_byte:
        lda parts
        inc next_byte + 1
        bne moved
        inc next_byte + 2
moved:  rts

parts:
