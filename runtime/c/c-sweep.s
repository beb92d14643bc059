; Moves through a map for cc65.

.include "cp_collide.inc"
.include "c/wrap.inc"

as_they_are cp_sweep_floor, cp_material_traits

.code

function cp_sweep
        take_x_a
        jsr cp_sweep
        ldx #0
        rts
