; Acceleration, friction and gravity for an actor.
; Cycles: about 72 for each

.include "cp_actors.inc"
.include "cp_motion.inc"
.include "kit/kit.inc"

amount = cp_kit_scratch

.data
cp_motion_gravity:  .byte 4
cp_motion_max_fall: .byte 4 * 16

; Returns in A the lesser of `amount` and the room that is left, or goes to `none`. The room's low
; byte is in Y, and the flags are those of working out its high byte.
.macro within_room none
        .local all, chosen
        bvs all
        bmi none
        bne all
        tya
        cmp amount
        bcc chosen
all:    lda amount
chosen:
.endmacro

; cp_motion_accelerate_x, _y: add to the speed, but not past a top speed in that direction.
; Inputs:   X = the actor; A = signed 16ths of a pixel; Y = the top speed, in 16ths
; cp_motion_friction_x, _y: bring the speed nearer to 0.
; Inputs:   X = the actor; A = 16ths of a pixel
; Both clobber A and Y, and keep X.
.macro speed_routines axis, low, high
        .local increase, decrease, negative, done
.ident(.concat("cp_motion_accelerate_", axis)):
        cmp #$80
        bcs negative
        sta amount
increase:
        tya
        sec
        sbc low,x
        tay
        lda #0
        sbc high,x
        within_room done
        clc
        adc low,x
        sta low,x
        bcc done
        inc high,x
done:   rts

.ident(.concat("cp_motion_friction_", axis)):
        sta amount
        ldy #0
        lda high,x
        bmi increase
        bpl decrease

negative:
        eor #$ff
        adc #0
        sta amount
decrease:
        tya
        clc
        adc low,x
        tay
        lda high,x
        adc #0
        within_room done
        eor #$ff
        sec
        adc low,x
        sta low,x
        bcs done
        dec high,x
        rts
.endmacro

.code

        speed_routines "x", cp_actor_dx_low, cp_actor_dx_high

; cp_motion_fall: accelerate actor X by cp_motion_gravity, up to cp_motion_max_fall.
cp_motion_fall:
        lda cp_motion_gravity
        ldy cp_motion_max_fall
        speed_routines "y", cp_actor_dy_low, cp_actor_dy_high
