; Part of unrolled.inc: shifting colour RAM in place, a band at a time. The order of rows and
; columns is always one that reads a cell before it is overwritten.

UPPER_SLOTS = SCREEN_ROWS / 2
LOWER_SLOTS = SCREEN_ROWS - UPPER_SLOTS

COLORS    = COLOR_RAM + CORNER
UPPER_END = COLORS + UPPER_ROWS * ROW
LOWER_END = COLORS + ROWS * ROW

; Branches to the last `count` slots before `end`; ca65 refuses a target that an import moves.
.macro branch_to_slots opcode, end, count
        .byte opcode, <(end - MOVE_SIZE * (count) - (* + 1))
.endmacro

; Only a sideways shift leaves Y as fetch_column set it.
.macro put_band count, rows, end
        .local done
    .if BOTH
        lda step_x
        beq done
        ldx edge + AXIS_X
        ldy place_low,x
    .endif
        jmp .loword(done - POP_SIZE * rows)
        pop_slots count, end
done:
.endmacro

.macro put_upper
        put_band UPPER_SLOTS, UPPER_ROWS, UPPER_END
.endmacro

.macro put_lower
        put_band LOWER_SLOTS, LOWER_ROWS, LOWER_END
.endmacro

.if AXES = CP_SCROLL_H

; While the window is first drawn the step is 0, and nothing moves.
.macro shift_band count, rows, end
        .local leftwards, rightwards, done
        ldx #<-1
        lda step_x
        cmp #1
        beq leftwards
        and #<(COLUMNS - 1)
        tax
        jmp rightwards
        move_slots count, end - ROW + 1, x, end - ROW, x, -ROW
leftwards:
        inx
        cpx #<(COLUMNS - 1)
        branch_to_slots OPCODE_BNE, leftwards, rows
        beq done
        move_slots count, end - ROW, x, end - ROW + 1, x, -ROW
rightwards:
        dex
        branch_to_slots OPCODE_BPL, rightwards, rows
done:
.endmacro

.macro shift_upper
        shift_band UPPER_SLOTS, UPPER_ROWS, UPPER_END
.endmacro

.macro shift_lower
        shift_band LOWER_SLOTS, LOWER_ROWS, LOWER_END
.endmacro

.else

; When the picture moves down, the upper band's last row waits here for the lower band.
.bss
seam:   .res SCREEN_COLUMNS
.code

; X is the source column. When both axes scroll, Y is the target column plus BIAS, so that a loop
; from left to right ends when Y turns negative, as one from right to left does with X.
.if BOTH
    .define TARGET y
BIAS = 129 - COLUMNS
.else
    .define TARGET x
BIAS = 0
.endif

; The loop over columns. When both axes scroll, its first two bytes are set for each step.
.macro next_column name, rows
name:
    .if BOTH
        dey
    .endif
        dex
        branch_to_slots OPCODE_BPL, name, rows
        rts
.endmacro

; A step straight to the right has a row added to Y, and branches here from its next_column.
.macro next_column_rightwards name, rows
    .if BOTH
        .assert * - name = 2 + TO_RIGHTWARDS, error, "the branch must arrive here"
        inx
        iny
        cpx #<COLUMNS
        branch_to_slots OPCODE_BNE, name, rows
        rts
    .endif
.endmacro
TO_RIGHTWARDS = 3

; Each row takes the one below it. When both axes scroll there is a slot for row -1 as well: with
; a row added to Y, the same slots then shift all rows sideways.
        move_slots UPPER_SLOTS + BOTH, UPPER_END, x, UPPER_END - ROW - BIAS, TARGET, -ROW
        next_column upper_up, UPPER_ROWS
        next_column_rightwards upper_up, UPPER_ROWS + 1
        move_slots LOWER_SLOTS - 1, LOWER_END - ROW, x, LOWER_END - 2 * ROW - BIAS, TARGET, -ROW
        next_column lower_up, LOWER_ROWS - 1
        next_column_rightwards lower_up, LOWER_ROWS - 1

; Each row takes the one above it. The first slot that runs fills the seam.
.repeat UPPER_SLOTS, slot
        lda a:.loword(COLORS + (UPPER_SLOTS - slot - 1) * ROW),x
        sta a:.loword(COLORS + (UPPER_SLOTS - slot) * ROW + (UPPER_SLOTS - slot = UPPER_ROWS) * (seam - UPPER_END) - BIAS),TARGET
.endrepeat
        next_column upper_down, UPPER_ROWS
        move_slots LOWER_SLOTS - 1, UPPER_END, x, UPPER_END + ROW - BIAS, TARGET, ROW
        lda a:.loword(seam - BIAS),TARGET
        sta a:.loword(UPPER_END - BIAS),TARGET
        next_column lower_down, LOWER_ROWS

.if AXES = CP_SCROLL_V

.macro shift_band up, down
        ldx #<COLUMNS
        bit step_y
        bmi :+
        jsr up
        jmp :++
:       jsr down
:
.endmacro

.else

.bss
down_source: .res 1
down_target: .res 1
.code

; Sets the loops for a picture that moves down. That has the longest painting and the shortest
; update, so the update does this.
aim_down_shift:
        bit step_y
        bpl @done
        ldy step_x
        iny
        lda first_counts,y
        sta upper_down
        sta lower_down
        lda second_counts,y
        sta upper_down + 1
        sta lower_down + 1
        lda sources,y
        sta down_source
        lda targets,y
        sta down_target
@done:  rts

; Sets the loops for any other step, and X and Y.
aim_up_shift:
        ldy step_x
        iny
        lda step_y
        bne :+
        iny
        iny
        iny
:       lda first_counts,y
        sta upper_up
        sta lower_up
        lda second_counts,y
        sta upper_up + 1
        sta lower_up + 1
        lda upper_entries,y
        sta upper_up + 3
        ldx sources,y
        lda targets,y
        tay
        clv
        rts

.macro shift_band up, down
        lda step_y
        bmi :+
        jsr aim_up_shift
        jsr up
        jmp :++
:       ldx down_source
        ldy down_target
        jsr down
:
.endmacro

UPPER_ENTRY = -4 - MOVE_SIZE * UPPER_ROWS

.rodata
; By step_x + 1, and then again for when step_y is 0. The indexes are one step before the first column.
first_counts:   .byte OPCODE_DEY, OPCODE_DEY, OPCODE_INX, OPCODE_DEY, OPCODE_DEY, OPCODE_BVC
second_counts:  .byte OPCODE_DEX, OPCODE_DEX, OPCODE_INY, OPCODE_DEX, OPCODE_DEX, TO_RIGHTWARDS
sources:        .lobytes COLUMNS - 1, COLUMNS, 0, COLUMNS - 1, COLUMNS, 0
targets:        .lobytes 129, 129, BIAS - 1, ROW + 129, ROW + 129, ROW + BIAS - 1
upper_entries:  .lobytes UPPER_ENTRY, UPPER_ENTRY, UPPER_ENTRY, UPPER_ENTRY - MOVE_SIZE, UPPER_ENTRY - MOVE_SIZE
.code

.endif

.macro shift_upper
        shift_band upper_up, upper_down
.endmacro

.macro shift_lower
        shift_band lower_up, lower_down
.endmacro

.endif
