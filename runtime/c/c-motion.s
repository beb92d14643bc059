; Acceleration, friction and gravity for cc65.

.include "cp_motion.inc"
.include "c/wrap.inc"

as_they_are cp_motion_gravity, cp_motion_max_fall

.code

function cp_motion_accelerate_x
        jsr take_x_a_y
        jmp cp_motion_accelerate_x

function cp_motion_accelerate_y
        jsr take_x_a_y
        jmp cp_motion_accelerate_y

function cp_motion_friction_x
        take_x_a
        jmp cp_motion_friction_x

function cp_motion_friction_y
        take_x_a
        jmp cp_motion_friction_y

function cp_motion_fall
        tax
        jmp cp_motion_fall

take_x_a_y:
        sta top_speed
        jsr popax
        ldy #0
top_speed = * - 1
        rts
