; Overlapping boxes for cc65.

.include "cp_collide.inc"
.include "c/wrap.inc"

.code

function cp_overlap_first
        sta cp_overlap_mask
        jsr popax
        sta cp_overlap_height
        stx cp_overlap_width
        jsr popax
        sta cp_overlap_y
        stx cp_overlap_y + 1
        jsr popax
        sta cp_overlap_x
        stx cp_overlap_x + 1
        jsr cp_overlap_first
found:  txa
        ldx #0
        rts

function cp_overlap_actor
        tax
        jsr cp_overlap_actor
        jmp found

function cp_overlap_next
        tax
        jsr cp_overlap_next
        jmp found
