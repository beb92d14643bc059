; The users' .inc files as text, in which packer/build/constants.c finds the constants for other
; assemblers. Each is its name and its text, both ended by a zero. No game links this.

.macro header name
        .byte name, 0
        .incbin .concat("include/", name)
        .byte 0
.endmacro

        .rodata
        header "cp_actors.inc"
        header "cp_anim.inc"
        header "cp_bitmap.inc"
        header "cp_collide.inc"
        header "cp_decimal.inc"
        header "cp_fixed.inc"
        header "cp_input.inc"
        header "cp_map.inc"
        header "cp_motion.inc"
        header "cp_raster.inc"
        header "cp_scene.inc"
        header "cp_scroll.inc"
        header "cp_sprites.inc"
        header "cp_text.inc"
        header "cp_tile_anim.inc"
        header "cp_traj.inc"
