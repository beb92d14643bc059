; A sort for the multiplexer that takes about the same time for any order of the sprites.
; Cycles: 5,703 a frame for 24 sprites, 8,289 for 32

.include "cp_sprites.inc"

.import cp_mux_order, cp_mux_build

BAND_LINES = 8                          ; each band of the screen has a linked list
NONE       = $ff

.segment "ALIGNED"
.align 256
heads:  .res 256, NONE                  ; at the band's last line; empty again after each sort

.segment "ALIGNED_BSS"
links:  .res CP_SPRITES

.code

; Puts the rest of a band in order from place X on. Y is its first sprite, and A its second.
; Returns NONE in A, and the next place in X.
collect_rest:
        sta cp_mux_order,x
        lda cp_sprite_y,y
        ldy cp_mux_order,x
        clc
        sbc cp_sprite_y,y
        bcc @next
        lda cp_mux_order - 1,x
        sta cp_mux_order,x
        tya
        sta cp_mux_order - 1,x
@next:  inx
        lda links,y
        bpl @insert
        rts
@insert:
        sta @sprite + 1
        stx @place + 1
        tay
        lda cp_sprite_y,y
        sta @line + 1
@pass:  ldy cp_mux_order - 1,x
@line:  lda #0
        cmp cp_sprite_y,y
        bcs @sprite
        tya
        sta cp_mux_order,x
        dex
        bne @pass
@sprite:
        lda #0
        sta cp_mux_order,x
        tay
@place: ldx #0
        bpl @next

; The highest number comes first, so that each list ends up in the order of the numbers.
.macro distribute sprite
.ident(.sprintf("distribute_%d", sprite)):
        lda cp_sprite_y + sprite
        ora #BAND_LINES - 1
        tax
        lda heads,x
        sta links + sprite
        lda #sprite
        sta heads,x
.endmacro

.macro collect band
        .local emptied, done
        lda heads + (band + 1) * BAND_LINES - 1
        bmi done
        sta cp_mux_order,x
        inx
        tay
        lda links,y
        bmi emptied
        jsr collect_rest
emptied:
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
