; Moves the sprite at place X of cp_mux_order up to where it belongs among those before it, which
; are in order. Clobbers A, X, Y.
rise:   ldy cp_mux_order,x
        sty sprite
        lda cp_sprite_y,y
        sta @line + 1
@next:  dex
        bmi @done
        ldy cp_mux_order,x
        lda cp_sprite_y,y
@line:  cmp #0
        bcc @done
        bne @pass
        cpy sprite
        bcc @done
@pass:  tya
        sta cp_mux_order + 1,x
        bcs @next
@done:  inx
        lda sprite
        sta cp_mux_order,x
        rts
