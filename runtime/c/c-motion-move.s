; Moving an actor for cc65.

.include "cp_motion.inc"
.include "c/wrap.inc"

.code

function cp_motion_move
        tax
        jmp cp_motion_move
