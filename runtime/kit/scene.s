; Scenes: parts of a game with routines to enter, update and leave them.
; Cycles: 110 with no change

.include "cp_scene.inc"
.include "kit/kit.inc"

.export cp_scene_start

GROUP  = 0                              ; the words of a table's entry
ENTER  = 2
UPDATE = 4
EXIT   = 6

table = cp_kit_scratch

.bss
cp_scene_current: .res 1
cp_scene_part:    .res 1
cp_scene_next:    .res 1
next_part:        .res 1
scenes:           .res 2

.code

; cp_scene_init_resident: as cp_scene_init, for a game with no loader. Groups are not looked at.
cp_scene_init_resident:
        jsr cp_scene_start
        lda #<load_nothing
        ldx #>load_nothing
        sta loader
        stx loader + 1
        rts

; Takes the table in A, X. The caller then fills cp_scene_loader in.
cp_scene_start:
        sta scenes
        stx scenes + 1
        lda #CP_NO_SCENE
        sta cp_scene_current
        sta cp_scene_next
        rts

; cp_scene_go: A = the scene that the next update changes to; X = its part. Keeps all registers.
cp_scene_go:
        sta cp_scene_next
        stx next_part
        rts

; cp_scene_update: make the changes that are due, then run the current scene's update.
; Outputs:  C clear, or C set and A = the loader's error. Then no scene is current, and the next
;           call tries again.
; Clobbers: what the scenes' routines do
cp_scene_update:
        lda cp_scene_next
        bpl change
        ldy #UPDATE
        jsr run
load_nothing:
        clc
failed: rts

change: ldy #EXIT
        jsr run
        lda #CP_NO_SCENE
        sta cp_scene_current
        lda cp_scene_next
        ldy #GROUP
        jsr field
        cpx #>CP_NO_GROUP
        bne load
        cmp #<CP_NO_GROUP
        beq enter
load:   clc
        adc next_part
        bcc :+
        inx
:       jsr $ffff
loader = * - 2
        bcs failed
enter:  lda next_part
        sta cp_scene_part
        lda cp_scene_next
        sta cp_scene_current
        lda #CP_NO_SCENE
        sta cp_scene_next
        ldy #ENTER
        jsr run
        jmp cp_scene_update

.export cp_scene_loader := loader

; Runs the routine at offset Y of the current scene, if there are both.
run:    lda cp_scene_current
        bmi failed
        jsr field
        beq failed
        sta routine
        stx routine + 1
        jmp $ffff
routine = * - 2

; Returns the word at offset Y of scene A in A, X, with Z from X.
field:  sty table
        asl
        asl
        asl
        ora table
        tay
        lda scenes
        sta table
        lda scenes + 1
        sta table + 1
        lda (table),y
        pha
        iny
        lda (table),y
        tax
        pla
        cpx #0
        rts
