; Scenes that load their group. Import: cp_load.
; Cycles: those of cp_load

.include "cp_scene.inc"

.import cp_load, cp_scene_start, cp_scene_loader

.code

; cp_scene_init: A, X = low and high address of a table of up to 32 scenes. None is current.
; Clobbers: A, X
cp_scene_init:
        jsr cp_scene_start
        lda #<cp_load
        ldx #>cp_load
        sta cp_scene_loader
        stx cp_scene_loader + 1
        rts
