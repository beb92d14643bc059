; Moves one actor by its speed.
; Cycles: 62

.include "cp_actors.inc"
.include "cp_motion.inc"
.include "sprites/actor-move.inc"

.code

; cp_motion_move: X = the actor. Clobbers A.
cp_motion_move:
        clc
        move_axis cp_actor_x_low, cp_actor_x_high, cp_actor_dx_low, cp_actor_dx_high
        clc
        move_axis cp_actor_y_low, cp_actor_y_high, cp_actor_dy_low, cp_actor_dy_high
        rts
