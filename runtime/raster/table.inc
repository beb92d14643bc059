; Part of raster.s: turning the game's table into the dispatcher's own.

; Takes the entries line by line, so those that share a line keep their order.
sort_table:
        jsr cp_video_detect
        lda #0
        sta count
        sta beam_low
        sta beam_high
@line:  ldy #0
@entry: jsr take_if_due
        bcc @entry
        inc beam_low
        bne :+
        inc beam_high
:       lda beam_high
        beq @line
        lda cp_video_last_line
        cmp beam_low
        bcs @line
        rts

; Gives each entry its successor and its limit. A guest may run up to the successor's line, but
; from the lower border only if that is in the next frame, and to the frame's end if not from there.
link_table:
        ldx count
        ldy #0
@entry: dex
        tya
        sta following,x
        lda line_low,x
        cmp #LOWER_BORDER
        ror
        ora line_high,x
        sta in_border,x
        asl
        tya
        beq @last
        lda #0
        bcs @limit
        bcc @successor
@last:  bcc @whole_frame
@successor:
        lda line_high,y
        bne @whole_frame
        lda line_low,y
        jmp @limit
@whole_frame:
        lda #WHOLE_FRAME
@limit: sta limits,x
        txa
        tay
        bne @entry
        rts

; Appends the entry at offset Y if its line is `beam`, and steps Y. Sets C at the table's end.
take_if_due:
        jsr next_byte
        sta entry_low
        jsr next_byte
        bmi @end
        beq @compare
        lda cp_video_last_line
        cmp entry_low
        bcs :+
        sta entry_low
:       lda #1
@compare:
        cmp beam_high
        bne @skip
        lda entry_low
        cmp beam_low
        bne @skip
        ldx count
        sta line_low,x
        lda beam_high
        lsr
        ror
        sta line_high,x
        jsr next_byte
        sta handler_low,x
        jsr next_byte
        sta handler_high,x
        inc count
        bne @more
@skip:  iny
        iny
@more:  cpy #MAX_ENTRIES * 4
        rts
@end:   sec
        rts

next_byte:
        lda $ffff,y
table = * - 2
        iny
        ora #0
        rts
