; Moves the sprite at place X of cp_mux_order down to where it belongs among those after it, which
; are in order. Clobbers A, X, Y.
sink:   ldy cp_mux_order,x
        sty sprite
        lda cp_sprite_y,y
        sta @line + 1
@next:  ldy cp_mux_order + 1,x
        lda cp_sprite_y,y
@line:  cmp #0
        bcc @pass
        bne @done
        cpy sprite
        bcs @done
@pass:  tya
        sta cp_mux_order,x
        inx
        bne @next
@done:  lda sprite
        sta cp_mux_order,x
        rts
