; Runs the multiplexer's interrupts between those of the raster dispatcher. The including file
; supplies load_first, load_group, `frame`, and save_a, save_x and save_y.

.include "cp_raster.inc"

FRAME_LINE = 251

.rodata
only_frame:     .word FRAME_LINE, frame, CP_RASTER_END

.code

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

; Goes on with the first group after the border, at line A.
start_any_groups:
        ldx #<any_group
        ldy #>any_group
start_groups:
        stx cp_raster_guest_vector
        sty cp_raster_guest_vector + 1
        cmp #NO_LINE
        bne tell_dispatcher
        rts

tell_dispatcher:
        cmp #NO_LINE
        bne :+
        lda #0
:       jmp cp_raster_guest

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
        jsr tell_dispatcher
return: lda save_a
        ldx save_x
.if COMPACT
        ldy save_y
.endif
        rti
