; The direct renderer for cc65.

.include "cp_sprites.inc"

.export _cp_direct_init := cp_direct_init
.export _cp_direct_update := cp_direct_update
.export _cp_direct_show := cp_direct_show
.export _cp_direct_hit_sprite := cp_direct_hit_sprite
.export _cp_direct_hit_background := cp_direct_hit_background
.export _cp_direct_hits

.code

_cp_direct_hits:
        tax
        jsr cp_direct_hits
        ldx #0
        rts
