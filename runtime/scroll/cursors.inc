; Part of scroller.inc: the cursors that follow the window's edges through the map.

.bss
; An x cursor's offset plus a y cursor's is the address of a tile's id.
cursor_low:     .res 4
cursor_high:    .res 4
cursor_sub:     .res 4                  ; the character within the tile
cursor_last:    .res 4                  ; and the last that a tile has
unit_low:       .res 4                  ; from one tile to the next
unit_high:      .res 4
place_low:      .res 4                  ; on the screen: a column, or the offset of a row
.if VERTICAL
place_high:     .res 4
.endif
edge:           .res 3                  ; by axis, the cursor that the latest step leads with
covered:        .res 3                  ; by axis, the window's size, or the map's if that is less

.code

; Steps both cursors of axis X by a character. Keeps Y.
cursors_forward:
        inx
        txa
        sta edge - 1,x
        jsr cursor_forward
        dex
; Steps cursor X. Keeps X and Y.
cursor_forward:
        lda cursor_sub,x
        inc cursor_sub,x
        eor cursor_last,x
        bne @done
        sta cursor_sub,x
        clc
        lda cursor_low,x
        adc unit_low,x
        sta cursor_low,x
        lda cursor_high,x
        adc unit_high,x
        sta cursor_high,x
@done:  rts

.if VERTICAL
cursors_backward:
        txa
        sta edge,x
        jsr @step
        inx
@step:  dec cursor_sub,x
        bpl @done
        lda cursor_last,x
        sta cursor_sub,x
        sec
        lda cursor_low,x
        sbc unit_low,x
        sta cursor_low,x
        lda cursor_high,x
        sbc unit_high,x
        sta cursor_high,x
@done:  rts
.endif

; The same when only axis X scrolls. Sideways, this is in the worst frames, so it is spelt out.
.macro step_axis_forward
    .if VERTICAL
        jsr cursors_forward
    .else
        inx
        stx edge + AXIS_X
        .repeat 2, cursor
        lda cursor_sub + cursor
        inc cursor_sub + cursor
        eor cursor_last
        bne :+
        sta cursor_sub + cursor
        inc cursor_low + cursor
        bne :+
        inc cursor_high + cursor
:
        .endrepeat
    .endif
.endmacro

.if AXES = CP_SCROLL_H
cursors_backward:
        stx edge + AXIS_X
    .repeat 2, cursor
        dec cursor_sub + cursor
        bpl :++
        lda cursor_last
        sta cursor_sub + cursor
        lda cursor_low + cursor
        bne :+
        dec cursor_high + cursor
:       dec cursor_low + cursor
:
    .endrepeat
        rts
.endif
