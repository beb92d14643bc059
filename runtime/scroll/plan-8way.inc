; Part of scroller.inc: when to build what, on both axes.
;
; Which of eight pictures comes next cannot be guessed, so the view runs SLICES - 1 frames behind
; a scout that pursues the goal. When the scout enters another character, the step's direction is
; known and the back screen is ready just as the view gets there. Until the step's FRAMES are
; over, the scout stays inside its character.

TRAIL = 8                               ; frames of the scout's moves that are kept

scout  = ahead + (SLICES = 1) * (cp_scroll_x - ahead)
step_x = cp_scroll_ahead_x              ; 1, 0 or -1
step_y = cp_scroll_ahead_y

.bss
ahead:  .res 4                          ; the scout, unless it is the view itself
frame:  .res 1                          ; of the step; FRAMES between steps
trail:  .res 2 * TRAIL                  ; the scout's moves, x and y in turn
newest: .res 1

.code

start_plan:
        lda #<FRAMES
        sta frame
        lda #<COLUMNS
        sta cp_scroll_divide
        rts

busy:   sec
        rts

; cp_scroll_update: move towards the goal, prepare that frame and hand it to the interrupt.
; Outputs:  cp_scroll_x, cp_scroll_y. C is set, and nothing done, while cp_scroll_pending is set.
; Clobbers: A, X, Y
update: lda cp_scroll_pending
        bne busy
        ldx #AXIS_X
        jsr move
        ldx #AXIS_Y
        jsr move
        ldx frame
        cpx #<FRAMES
        bcc @work
        lda step_x
        ora step_y
        beq @publish
        ldx #0
        stx frame
@work:  inc frame
        cpx #<SLICES
        bcs @publish
        jsr copy_slice
        lda frame
        cmp #<SLICES
        beq @finish
@publish:
        jmp publish
@finish:
        ldx #AXIS_X
        jsr step_cursors
        ldx #AXIS_Y
        jsr step_cursors
        jsr draw_edges
.if COLOR .and (.not COMPACT)
        jsr aim_down_shift
.endif
        jmp flip

step_cursors:
        lda step_x,x
        beq @still
        bmi :+
        jmp cursors_forward
:       jmp cursors_backward
@still: rts

; Moves the scout and the view on axis X.
move:   pursue scout
        clc
        tya
        adc scout,x
        eor scout,x
        and #8
        beq @inside
        lda frame
        cmp #<FRAMES
        bcs @enter
        lda scout,x                     ; up to the character's edge
        eor #$ff
        cpy #$80
        and #FINE_BITS
        bcc :+
        sbc #FINE_BITS
:       tay
        jmp @record
@enter: tya
        bmi :+
        lda #1
        bne @step
:       lda #<-1
        bne @step
@inside:
        lda frame
        cmp #<FRAMES
        bcc @record
        lda #0
@step:  sta step_x,x

@record:
        clc
        tya
        add_signed scout
        lda #<(SLICES - 1)
        bne :+
        rts
:       tya
        ldy newest
        sta trail,y
        iny
        tya
        and #2 * TRAIL - 1
        sta newest
        sec
        sbc #<(2 * SLICES - 1)
        and #2 * TRAIL - 1
        tay
        clc
        lda trail,y
        add_signed cp_scroll_x
        rts

.rodata
; The last slice comes with the edges, so it is narrower.
slice_starts:
.repeat 9, slice
        .byte <.min(slice * (COLUMNS + EDGE_COLUMNS) / SLICES, COLUMNS)
.endrepeat
.code
