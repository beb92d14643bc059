; Keeps an actor's box within a rectangle.
; Cycles: 347 within the bounds, up to 1,783 for a bounce

.include "cp_actors.inc"
.include "cp_motion.inc"
.include "kit/kit.inc"

least = cp_kit_scratch                  ; the least position allowed
span  = cp_kit_scratch + 2              ; from there to the greatest
past  = cp_kit_scratch + 4              ; from there to the actor

.data
cp_motion_left:   .word 0
cp_motion_top:    .word 0
cp_motion_right:  .word 320
cp_motion_bottom: .word 200

.bss
share:    .res 1
contacts: .res 1

; Stores 16 times the pixels in Y (low) and A (high).
.macro store_sixteenths word
        sta word + 1
        tya
.repeat 4
        asl
        rol word + 1
.endrepeat
        sta word
.endmacro

.macro confine axis, start, end, box, extent, start_contact, end_contact
        .local low, high, at_start, bounce, inside
        low  = actor_array "", axis, "_low"
        high = actor_array "", axis, "_high"
        sec
        lda start
        sbc box,x
        tay
        lda start + 1
        sbc #0
        store_sixteenths least
        sec
        lda end
        sbc start
        tay
        lda end + 1
        sbc start + 1
        sta span + 1
        tya
        sbc extent,x
        tay
        lda span + 1
        sbc #0
        store_sixteenths span
        sec
        lda low,x
        sbc least
        sta past
        lda high,x
        sbc least + 1
        sta past + 1
        lda span
        cmp past
        lda span + 1
        sbc past + 1
        bcs inside

        jsr nearer_side
        lda least
        sta low,x
        lda least + 1
        sta high,x
        lda actor_array "d", axis, "_high",x
        ldy #start_contact
        bcs at_start
        eor #$80
        ldy #end_contact
at_start:
        jsr note
        bcc inside
        jsr .ident(.concat("cp_motion_bounce_", axis))
inside:
.endmacro

.code

; cp_motion_confine: put a box that has left the bounds back at their edge, and bounce it if it is
; heading out. The bounds must be at least as large as the box.
; Inputs:   X = the actor; A = the 16ths of its speed that it keeps; cp_motion_left, _top, _right
;           and _bottom
; Outputs:  A = CP_CONTACT_ bits, with N and Z
; Clobbers: Y, cp_fixed_operand. Keeps X.
cp_motion_confine:
        sta share
        lda #0
        sta contacts
        confine "x", cp_motion_left, cp_motion_right, cp_actor_box_x, cp_actor_box_width, CP_CONTACT_LEFT, CP_CONTACT_RIGHT
        confine "y", cp_motion_top, cp_motion_bottom, cp_actor_box_y, cp_actor_box_height, CP_CONTACT_CEILING, CP_CONTACT_FLOOR
        lda contacts
        rts

; Positions wrap, so a box outside is both before the start and past the end. Sets C if the start
; is nearer; else moves `least` to the end.
nearer_side:
        sec
        lda past
        sbc span
        tay
        lda past + 1
        sbc span + 1
        pha
        tya
        clc
        adc past
        pla
        adc past + 1
        bcs @done
        lda least
        adc span
        sta least
        lda least + 1
        adc span + 1
        sta least + 1
        clc
@done:  rts

; Records the contact in Y. Returns bit 7 of A in C, and the share in A.
note:   asl
        tya
        ora contacts
        sta contacts
        lda share
        rts
