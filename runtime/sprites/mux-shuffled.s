; A sort for the multiplexer that takes about the same time for any order of the sprites.
; Cycles: 6,344 a frame for 24 sprites, 9,225 for 32

.include "cp_sprites.inc"

.import cp_mux_order, cp_mux_build

BAND_LINES = 8                          ; each band of the screen has a sorted, linked list
NONE       = $ff

.segment "ALIGNED"
.align 256
heads:  .res 256, NONE                  ; at the band's last line; empty again after each sort

.bss
links:  .res CP_SPRITES

.code

; Adds sprite Y to band X, whose first sprite is A.
insert: sty @sprite + 1
        stx @band + 1
        tax
        lda cp_sprite_y,x
        cmp cp_sprite_y,y
        bcc @after
        txa
        sta links,y
@band:  sty heads
        rts
@after: stx @before + 1
        lda links,x
        bmi @link
        tax
        lda cp_sprite_y,x
        cmp cp_sprite_y,y
        bcc @after
        txa
@link:  sta links,y
@before:
        ldx #0
@sprite:
        lda #0
        sta links,x
        rts

; The highest number comes first, so that among equal lines the lowest ends up in front.
.macro distribute sprite
        .local empty, done
.ident(.sprintf("distribute_%d", sprite)):
        lda cp_sprite_y + sprite
        ora #BAND_LINES - 1
        tax
        lda heads,x
        bmi empty
        ldy #sprite
        jsr insert
        jmp done
empty:  sta links + sprite
        lda #sprite
        sta heads,x
done:
.endmacro

.macro collect band
        .local more, done
        lda heads + (band + 1) * BAND_LINES - 1
        bmi done
more:   sta cp_mux_order,x
        inx
        tay
        lda links,y
        bpl more
        sta heads + (band + 1) * BAND_LINES - 1
done:
.endmacro

; cp_mux_update_shuffled: as cp_mux_update, for sprites that jump about or often come and go.
cp_mux_update_shuffled:
        ldx cp_sprite_count
        lda starts_low - 1,x
        sta @start + 1
        lda starts_high - 1,x
        sta @start + 2
@start: jmp $ffff
.repeat CP_SPRITES, i
        distribute (CP_SPRITES - 1 - i)
.endrepeat
        ldx #0
.repeat 256 / BAND_LINES, band
        collect band
.endrepeat
        jmp cp_mux_build

.rodata
starts_low:
.repeat CP_SPRITES, i
        .byte <.ident(.sprintf("distribute_%d", i))
.endrepeat
starts_high:
.repeat CP_SPRITES, i
        .byte >.ident(.sprintf("distribute_%d", i))
.endrepeat
