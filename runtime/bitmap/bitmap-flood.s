; A flood fill in a workspace of the caller's, which undoes itself if that runs out.
; Cycles: 1.9 million for the whole screen
;
; Each run of pixels is filled when it is found, and joins a queue in the workspace. The queue is
; never emptied, so it is also the record of what to undo.

        .include "bitmap/bitmap.inc"

RUN_SIZE = 5                            ; first and last column, and the row

record = cp_bitmap_other                ; does not last through a span

        .bss
cp_flood_workspace: .res 2
cp_flood_size:      .res 2
head:   .res 2                          ; offsets into the workspace
tail:   .res 2
found:  .res RUN_SIZE
run:    .res RUN_SIZE
limit:  .res 2
old:    .res 1                          ; the pattern that is being filled over
new:    .res 1
wanted: .res 1                          ; `scan` stops at `old` if this is 0, else at anything else
pen:    .res 2                          ; the caller's
skipped: .res 1
first_mask: .res 1
cell_width: .res 1

        .code
; cp_bitmap_flood: give the pen's value to the pixels that are joined to cp_bitmap_x, cp_bitmap_y
; by their sides and have its value, within the clipping rectangle. XOR combines with that value.
; Inputs:   cp_flood_workspace, cp_flood_size: 5 bytes for each row of each part of the area
; Outputs:  C set if the workspace was too small; the bitmap is then as it was
; Clobbers: A, X, Y
cp_bitmap_flood:
        jsr cp_bitmap_read
        bmi @nothing
        pattern_of_value
        sta old
        and cp_bitmap_replaces
        eor cp_bitmap_pattern
        bne @changes
@nothing:
        clc
        rts
@changes:
        eor old
        sta new
        move pen, cp_bitmap_pattern
        lda #0
        ldx #tail + 1 - head
:       sta head,x
        dex
        bpl :-
        ldx #8
        bit cp_bitmap_mode
        bpl :+
        lda #MULTICOLOR_MASKS
        ldx #4
:       sta first_mask
        stx cell_width
        lda new
        jsr use_pattern
        jsr fill_run
        bcs @undo

@next:  jsr take_run
        bcs @filled
        ldx run+4
        cpx cp_clip_top
        beq :+
        dex
        jsr search_row
        bcs @undo
:       ldx run+4
        cpx cp_clip_bottom
        beq @next
        inx
        jsr search_row
        bcc @next

@undo:  lda old
        jsr use_pattern
        lda #0
        sta head
        sta head+1
:       jsr take_run
        bcs @leave
        ldx #run - found
        jsr draw_run
        jmp :-
@filled:
        clc
@leave: move cp_bitmap_pattern, pen
        rts

        .assert cp_bitmap_replaces = cp_bitmap_pattern + 1, lderror, "the pen must be a word"

use_pattern:
        sta cp_bitmap_pattern
        lda #$ff
        sta cp_bitmap_replaces
        rts

; Outputs: `run` = the queue's next; C set if there is none.
take_run:
        compare head, tail
        bcs @done
        ldx #head - head
        jsr point_at
:       lda (record),y
        sta run,y
        dey
        bpl :-
        clc
@done:  rts

; Points `record` at `head` or `tail`, by X, and steps that on. Outputs: Y = RUN_SIZE - 1.
point_at:
        clc
        lda head,x
        adc cp_flood_workspace
        sta record
        lda head+1,x
        adc cp_flood_workspace+1
        sta record+1
        clc
        lda head,x
        adc #RUN_SIZE
        sta head,x
        bcc :+
        inc head+1,x
:       ldy #RUN_SIZE - 1
        rts

; Fills all runs of row X that touch `run`. Outputs: C set if the workspace is full.
search_row:
        stx cp_dot_y
        move cp_dot_x, run
@search:
        move limit, run+2
        lda #0
        jsr scan
        compare run+2, cp_dot_x
        bcc @done
        jsr fill_run
        bcs @done
        move cp_dot_x, found+2
        increment cp_dot_x
        jmp @search
@done:  rts

; Fills and queues the run that the dot is in. Outputs: `found`; C set if the workspace is full.
fill_run:
        subtract limit, cp_flood_size, tail
        bne :+
        lda limit
        cmp #RUN_SIZE
        bcs :+
        sec
        rts
:       move found, cp_dot_x
        lda cp_dot_y
        sta found+4
        jsr cp_bitmap_locate
@left:  compare cp_clip_left, found
        bcs @right
        cpx first_mask
        bne @in_cell
        txa
        clc
        adc cell_width
        tax
        sec
        lda cp_bitmap_cell
        sbc #8
        sta cp_bitmap_cell
        bcs @in_cell
        dec cp_bitmap_cell+1
@in_cell:
        dex
        lda (cp_bitmap_cell),y
        eor old
        and cp_bitmap_masks,x
        bne @right
        decrement found
        jmp @left
@right: move limit, cp_clip_right
        lda #$ff
        jsr scan
        decrement cp_dot_x
        move found+2, cp_dot_x
        ldx #tail - head
        jsr point_at
:       lda found,y
        sta (record),y
        dey
        bpl :-
        ldx #found - found

; Inputs: X = `found` or `run`, as an offset from `found`. Outputs: C clear.
draw_run:
        lda found,x
        sta cp_dot_x
        lda found+1,x
        sta cp_dot_x+1
        lda found+2,x
        sta cp_span_end
        lda found+3,x
        sta cp_span_end+1
        lda found+4,x
        sta cp_dot_y
        jsr cp_bitmap_span
        clc
        rts

; Moves the dot right to the first pixel that is `wanted`, given in A, or else just past `limit`.
scan:   sta wanted
        ldx new
        tay
        beq :+
        ldx old
:       stx skipped                     ; a byte of this has nothing to stop at
        jsr cp_bitmap_locate
@pixel: compare limit, cp_dot_x
        bcc @past
        lda (cp_bitmap_cell),y
        cpx first_mask
        bne :+
        cmp skipped
        beq @skip
:       eor old
        and cp_bitmap_masks,x
        beq :+
        lda #$ff
:       cmp wanted
        beq @done
        increment cp_dot_x
        inx
        lda cp_bitmap_masks,x
        bne @pixel
        ldx first_mask
@cell:  next_cell
        jmp @pixel
@skip:  clc
        lda cp_dot_x
        adc cell_width
        sta cp_dot_x
        bcc @cell
        inc cp_dot_x+1
        bcs @cell
@past:  move cp_dot_x, limit
        increment cp_dot_x
@done:  rts
