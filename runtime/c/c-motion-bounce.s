; Bouncing for cc65.

.include "cp_motion.inc"
.include "c/wrap.inc"

.code

function cp_motion_bounce_x
        take_x_a
        jmp cp_motion_bounce_x

function cp_motion_bounce_y
        take_x_a
        jmp cp_motion_bounce_y
