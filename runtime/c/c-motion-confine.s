; Bounds for cc65.

.include "cp_motion.inc"
.include "c/wrap.inc"

as_they_are cp_motion_left, cp_motion_top, cp_motion_right, cp_motion_bottom

.code

function cp_motion_confine
        take_x_a
        jsr cp_motion_confine
        ldx #0
        rts
