; Turns an actor's speed round.
; Cycles: up to 600

.include "cp_actors.inc"
.include "cp_fixed.inc"
.include "cp_motion.inc"

.assert cp_actor_dy_low - cp_actor_dx_low = cp_actor_dy_high - cp_actor_dx_high, lderror, "the actors' speeds must be evenly spaced"

.code

; cp_motion_bounce_x, _y: reverse the speed and scale it, rounding towards 0.
; Inputs:   X = the actor; A = the 16ths of the speed that it keeps
; Clobbers: A, Y, cp_fixed_operand. Keeps X.
cp_motion_bounce_y:
        tay
        txa
        clc
        adc #<(cp_actor_dy_low - cp_actor_dx_low)
        bcc bounce
cp_motion_bounce_x:
        tay
        txa
bounce: stx actor
        sta speed
        tax
        lda cp_actor_dx_low,x
        sta cp_fixed_operand
        lda cp_actor_dx_high,x
        sta cp_fixed_operand + 1
        ldx #0
        tya
        beq @store
        dex
        dey
        tya
        eor #$ff
        jsr cp_fixed_multiply
@store: ldy #0
speed = * - 1
        sta cp_actor_dx_low,y
        txa
        sta cp_actor_dx_high,y
        ldx #0
actor = * - 1
        rts
