; The table of sprites that a game fills in and a renderer shows.

.include "cp_sprites.inc"

FIRST_TALL_LINE = 9                     ; above it, not even an expanded sprite shows
FIRST_BORDER_Y  = 250
DEFAULT_SCREEN  = $0400

.bss
cp_sprite_y:        .res CP_SPRITES + 1 ; the last is always hidden, to end a sorted list
cp_sprite_x:        .res CP_SPRITES
cp_sprite_flags:    .res CP_SPRITES
cp_sprite_pointer:  .res CP_SPRITES
cp_sprite_color:    .res CP_SPRITES     ; the overlay's is the high nibble
cp_sprite_overlay:  .res CP_SPRITES     ; its pointer
cp_sprite_count:    .res 1
cp_sprite_dropped:  .res 1              ; by the latest update
cp_sprite_pending:  .res 1              ; 1 from an update until it is shown

.data
cp_sprite_top:          .byte FIRST_TALL_LINE
cp_sprite_bottom:       .byte FIRST_BORDER_Y
cp_sprite_pointer_page: .byte >(DEFAULT_SCREEN + $3f8)

.code

; cp_sprite_init: hide all sprites. Each renderer's own init does this.
; Inputs:   A = how many the game uses, 1 to 32
; Clobbers: A, X
cp_sprite_init:
        sta cp_sprite_count
        ldx #CP_SPRITES
        lda #CP_SPRITE_HIDDEN
:       sta cp_sprite_y,x
        dex
        bpl :-
        lda #0
        sta cp_sprite_dropped
        sta cp_sprite_pending
        ldx #CP_SPRITES * 5
:       sta cp_sprite_x - 1,x
        dex
        bne :-
        rts
