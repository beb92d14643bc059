; Part of scroller.inc: handing a frame to the interrupt, and showing it.

flip:   lda cp_scroll_front_page
        ldx cp_scroll_back_page
        sta cp_scroll_back_page
        stx cp_scroll_front_page
        lda next_memory
        eor #<((cp_scroll_screen_a ^ cp_scroll_screen_b) >> 6)
        sta next_memory
.if COLOR
        lda cp_scroll_color_page
        sta colors_stale
.endif

publish:
.if HORIZONTAL
        lda cp_scroll_x
        and #FINE_BITS
        eor #0
mode_x = * - 1
        sta next_control_x
.endif
.if VERTICAL
        lda cp_scroll_y
        and #FINE_BITS
        eor #0
mode_y = * - 1
        sta next_control_y
.endif
        inc cp_scroll_pending
        clc
        rts

; cp_scroll_show: display the latest frame. Call it every frame, at CP_SCROLL_SHOW_LINE.
; Outputs:  A = cp_scroll_pointer_page
; Clobbers: flags. Keeps X, Y.
; Cycles:   at most 90
show:   lda cp_scroll_pending
.if COLOR
        and #<(1 - PAINTS_EARLY)
        beq write_registers
        inc cp_scroll_pending           ; to 2: taken, but not yet painted
.else
        beq write_registers
        dec cp_scroll_pending
.endif

; Makes the latest update's registers the ones to write.
take:   lda #0
next_control_x = * - 1
        sta cp_scroll_control_x
        lda #0
next_control_y = * - 1
        sta cp_scroll_control_y
        lda #0
next_memory = * - 1
        sta cp_scroll_memory
        lda cp_scroll_front_page
        ora #>SPRITE_POINTERS
        sta cp_scroll_pointer_page
.if COLOR
        ; Painting early takes the frame, and leaves the writing for later.
        .byte <(PAINTS_EARLY * OPCODE_RTS + (1 - PAINTS_EARLY) * OPCODE_NOP)
.endif
write_registers:
        lda cp_scroll_control_x
        sta VIC_CONTROL_X
        lda cp_scroll_control_y
        sta VIC_CONTROL_Y
        lda cp_scroll_memory
        sta VIC_MEMORY
        lda cp_scroll_pointer_page
.if .not COLOR
paint:
.endif
        rts

.if COLOR
; cp_scroll_paint: bring colour RAM up to date. Call it every frame at cp_scroll_paint_line; if
; that is CP_SCROLL_SHOW_LINE, after cp_scroll_show. It clears I while it works, so the
; interrupt must have been acknowledged and the next one armed.
; Clobbers: A, X, Y, and 32 bytes of stack
paint:  lda cp_scroll_pending
        cmp #<(2 - PAINTS_EARLY)
        bne @done
        lsr
        bcc :+
        jsr take
:       lda colors_stale
        beq @release
        php
        cli
        jsr paint_colors
        plp
        lda #0
        sta colors_stale
@release:
        sta cp_scroll_pending
@done:  rts

; Shifts colour RAM by the step and draws its edges, the upper band first.
paint_colors:
    .if HORIZONTAL
        .if BOTH
        lda step_x
        beq colors_fetched
        .endif
        ldx #PLANE_COLOR
        jmp fetch_column
colors_fetched:
    .endif
        shift_upper
    .if HORIZONTAL
        put_upper
    .endif
    .if VERTICAL
        bit step_y
        bpl wait_for_last_row
        jsr draw_colors_row
    .endif
wait_for_last_row:
        lda VIC_RASTER
        cmp #<PAINT_LINE
        bcc :+
        cmp #<(LAST_FETCH + 1)
        bcc wait_for_last_row
:       shift_lower
    .if HORIZONTAL
        put_lower
    .endif
    .if VERTICAL
        ldx step_y
        dex
        bne :+
        jmp draw_colors_row
:
    .endif
        rts
.endif
