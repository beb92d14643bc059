; Part of scroller.inc: the goal, and the way towards it.

; Keeps the goal on axis X within the map. The last page of values counts as negative.
clamp_goal:
        lda cp_scroll_goal_x,x
        cmp cp_scroll_limit_x,x
        lda cp_scroll_goal_x + 1,x
        sbc cp_scroll_limit_x + 1,x
        bcc goal_clamped
goal_outside:
        lda #0
        sta cp_scroll_fraction_x,x
        ldy cp_scroll_goal_x + 1,x
        iny
        beq @store
        ldy cp_scroll_limit_x + 1,x
        lda cp_scroll_limit_x,x
@store: sta cp_scroll_goal_x,x
        tya
        sta cp_scroll_goal_x + 1,x
goal_clamped:
        rts

; Moves the goal on axis X by its speed, and returns in Y the signed pixels by which `position`
; should follow it in this frame.
.macro pursue position
        .local inside, behind, fastest, fastest_back, done
        clc
        lda cp_scroll_fraction_x,x
        adc cp_scroll_speed_x,x
        sta cp_scroll_fraction_x,x
        lda cp_scroll_speed_x + 1,x
        add_signed cp_scroll_goal_x
        cmp cp_scroll_limit_x,x
        lda cp_scroll_goal_x + 1,x
        sbc cp_scroll_limit_x + 1,x
        bcc inside
        jsr goal_outside
inside: sec
        lda cp_scroll_goal_x,x
        sbc position,x
        tay
        lda cp_scroll_goal_x + 1,x
        sbc position + 1,x
        bcc behind
        bne fastest
        cpy #<cp_scroll_max_speed
        bcc done
fastest:
        ldy #<cp_scroll_max_speed
        bcs done
behind: cmp #$ff
        bne fastest_back
        cpy #<-cp_scroll_max_speed
        bcs done
fastest_back:
        ldy #<-cp_scroll_max_speed
done:
.endmacro

; Adds C and the signed A, whose sign must be in N, to the word at `value` + X.
.macro add_signed value
        .local positive, done
        bpl positive
        dec value + 1,x
positive:
        adc value,x
        sta value,x
        bcc done
        inc value + 1,x
done:
.endmacro
