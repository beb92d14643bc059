; Scenes for cc65.

.include "cp_scene.inc"
.include "c/wrap.inc"

as_they_are cp_scene_init_resident, cp_scene_current, cp_scene_part, cp_scene_next

.code

function cp_scene_go
        tax
        jsr popa
        jmp cp_scene_go

function cp_scene_update
        jsr cp_scene_update
        ldx #0
        bcs :+
        txa
:       rts
