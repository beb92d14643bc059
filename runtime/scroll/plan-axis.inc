; Part of scroller.inc: when to build what, on one axis.
;
; The back screen's first `built` slices hold the next character's picture and the others the
; previous one's. Moving forward turns one slice a frame, and moving back turns it back, so a step
; in either direction is never more than one slice away when its frame comes. Right after a flip
; the back screen is the whole previous picture.

AXIS = VERTICAL * AXIS_Y

.bss
built:  .res 1
step:   .res 1                          ; 1 or -1
.if HORIZONTAL
step_x = step
.else
step_y = step
.endif

.code

; Builds the whole previous picture, and then what the position calls for.
start_plan:
        inc cp_scroll_ahead_x + AXIS
        dec step
        lda #<COLUMNS
        ldy #0
        sty cp_scroll_divide
        jsr copy_part
        ldx #AXIS
        jsr cursors_backward
        jsr draw_edges
        ldx #AXIS
        jsr cursors_forward
:       jsr keep_pace
        bcs :-
        rts

busy:   sec
        rts

; cp_scroll_update: move towards the goal, prepare that frame and hand it to the interrupt.
; Outputs:  cp_scroll_x, cp_scroll_y. C is set, and nothing done, while cp_scroll_pending is set.
; Clobbers: A, X, Y
update: lda cp_scroll_pending
        bne busy
        ldx #AXIS
        pursue cp_scroll_x
        lda cp_scroll_x + AXIS
        sta step
        clc
        tya
        add_signed cp_scroll_x
        eor step
        and #8
        bne cross
        jsr keep_pace
        jmp publish

cross:  tya
        bmi backward
        lda #1
        sta step
        step_axis_forward
        ldx built
        ldy #0
        sty cp_scroll_divide
        sty built
        cpx #<SLICES
        bcc finish_step
        jmp flip
backward:
        lda #<-1
        sta step
        jsr cursors_backward
        ldx built
        ldy #<COLUMNS
        sty cp_scroll_divide
        ldy #<SLICES
        sty built
        dex
        bmi step_ready
finish_step:
        jsr copy_slice
        jsr draw_edges
step_ready:
        jmp flip

; Turns a slice if the position calls for it. Sets C if it did.
keep_pace:
        lda cp_scroll_x + AXIS
        and #FINE_BITS
        tay
        ldx built
        txa
        cmp fewest_built,y
        bcc @forward
        dex
        bmi @done
        txa
        cmp most_built,y
        bcc @done
        stx built
        lda #<-1
        bcs @turn
@forward:
        inc built
        lda #1
@turn:  sta step
        ldy built
        lda slice_starts,y
        sta cp_scroll_divide
        jsr copy_slice
        sec
        rts
@done:  clc
        rts

.rodata
; By fine position.
fewest_built:
.repeat 8, fine
        .byte <.max(fine * FRAMES / 8 - COLOR, 0)
.endrepeat
most_built:
.repeat 8, fine
        .byte <(fine * FRAMES / 8 + 1)
.endrepeat

; The first and the last slice may come with an edge, so they are narrower.
slice_starts:
.repeat 9, slice
        .byte <.min(.max(slice * (COLUMNS + 2 * EDGE_COLUMNS) / SLICES - EDGE_COLUMNS, 0), COLUMNS)
.endrepeat
.code
