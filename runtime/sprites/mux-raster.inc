; Runs the multiplexer's interrupts between those of the raster dispatcher. The including file
; supplies load_first, load_group, `frame`, and save_a, save_x and save_y.

.include "cp_raster.inc"

FRAME_LINE = 251

.rodata
only_frame:     .word FRAME_LINE, frame, CP_RASTER_END

.code

; The including file falls in here with the line of the first group after the border in A.
        ldx #<any_group
        ldy #>any_group
        cmp #NO_LINE
        beq no_groups
        jmp cp_raster_guest_start
no_groups:
        rts

any_group:
        sta save_a
        stx save_x
.if COMPACT
        sty save_y
.endif
@late:  jsr load_group
        cmp cp_raster_limit
        bcs hand_back
        ldx #RASTER_IRQ
        stx VIC_IRQ_STATUS
        sta VIC_RASTER
        cmp VIC_RASTER
        bcc @late
        bcs return
hand_back:
        cmp #NO_LINE
        beq @last
        jsr cp_raster_guest
        jmp return
@last:  jsr cp_raster_guest_end
return: lda save_a
        ldx save_x
.if COMPACT
        ldy save_y
.endif
        rti

; install: start the raster dispatcher with `frame` as its only handler.
; Clobbers: as cp_raster_install
.if COMPACT
cp_mux_compact_install:
.else
cp_mux_install:
.endif
        lda #<only_frame
        ldx #>only_frame
        jmp cp_raster_install
