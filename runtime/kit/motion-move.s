; Moves one actor by its speed.
; Cycles: 62

.include "cp_actors.inc"
.include "cp_motion.inc"

.macro move low, high, speed_low, speed_high
        clc
        lda low,x
        adc speed_low,x
        sta low,x
        lda high,x
        adc speed_high,x
        sta high,x
.endmacro

.code

; cp_motion_move: X = the actor. Clobbers A.
cp_motion_move:
        move cp_actor_x_low, cp_actor_x_high, cp_actor_dx_low, cp_actor_dx_high
        move cp_actor_y_low, cp_actor_y_high, cp_actor_dy_low, cp_actor_dy_high
        rts
