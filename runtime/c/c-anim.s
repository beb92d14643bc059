; Sprite animation for cc65.

.include "cp_anim.inc"

.import popa
.export _cp_anim_init := cp_anim_init
.export _cp_anim_update := cp_anim_update
.export _cp_anim_number := cp_anim_number
.export _cp_anim_done := cp_anim_done
.export _cp_anim_color := cp_anim_color
.export _cp_anim_use
.export _cp_anim_play
.export _cp_anim_restart
.export _cp_anim_stop

.code

_cp_anim_use:
        pha
        txa
        pha
        jsr popa
        tax
        pla
        tay
        pla
        jmp cp_anim_use

_cp_anim_play:
        pha
        jsr popa
        tax
        pla
        jmp cp_anim_play

_cp_anim_restart:
        pha
        jsr popa
        tax
        pla
        jmp cp_anim_restart

_cp_anim_stop:
        tax
        jmp cp_anim_stop
