; The sprite table for cc65.

.include "cp_sprites.inc"

.import popa, popax
.export _cp_sprite_x := cp_sprite_x
.export _cp_sprite_y := cp_sprite_y
.export _cp_sprite_flags := cp_sprite_flags
.export _cp_sprite_pointer := cp_sprite_pointer
.export _cp_sprite_overlay := cp_sprite_overlay
.export _cp_sprite_color := cp_sprite_color
.export _cp_sprite_count := cp_sprite_count
.export _cp_sprite_pointer_page := cp_sprite_pointer_page
.export _cp_sprite_top := cp_sprite_top
.export _cp_sprite_bottom := cp_sprite_bottom
.export _cp_sprite_dropped := cp_sprite_dropped
.export _cp_sprite_pending := cp_sprite_pending
.export _cp_sprite_move

.code

_cp_sprite_move:
        pha
        jsr popax
        pha
        jsr popa
        tay
        pla
        sta cp_sprite_x,y
        txa
        eor cp_sprite_flags,y
        and #CP_SPRITE_X_HIGH
        eor cp_sprite_flags,y
        sta cp_sprite_flags,y
        pla
        sta cp_sprite_y,y
        rts
