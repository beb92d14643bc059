; Part of unrolled.inc: shifting colour RAM in place, a band at a time. The order of rows and
; columns is always the one that reads a cell before it is overwritten.

UPPER_SLOTS = SCREEN_ROWS / 2
LOWER_SLOTS = SCREEN_ROWS - UPPER_SLOTS

COLORS     = COLOR_RAM + CORNER
UPPER_LAST = COLORS + (UPPER_ROWS - 1) * ROW
LOWER_LAST = COLORS + (ROWS - 1) * ROW

OPCODE_BNE = $d0
OPCODE_BPL = $10

; Branches to the last `count` slots before `end`; ca65 refuses a target that an import moves.
.macro branch_to_slots opcode, end, count
        .byte opcode, <(end - SLOT_SIZE * (count) - (* + 1))
.endmacro

.if HORIZONTAL
; Writes a band's part of the strip of colours, and returns.
.macro put_colors count, rows, end_row
        .local end
        edge_column
        jmp .loword(end - SLOT_SIZE * rows)
        slots count, strip + STRIP_SIZE + end_row - 1, -1, x, COLORS + (end_row - 1) * ROW, -ROW, y
end:    rts
.endmacro
.endif

.if AXES = CP_SCROLL_H

.macro shift_band count, rows, end_row, put
        .local leftwards, rightwards
        ldx #<-1
        bit step_x
        bpl leftwards
        ldx #<(COLUMNS - 1)
        jmp rightwards
        slots count, COLORS + (end_row - 1) * ROW + 1, -ROW, x, COLORS + (end_row - 1) * ROW, -ROW, x
leftwards:
        inx
        cpx #<(COLUMNS - 1)
        branch_to_slots OPCODE_BNE, leftwards, rows
        beq put
        slots count, COLORS + (end_row - 1) * ROW, -ROW, x, COLORS + (end_row - 1) * ROW + 1, -ROW, x
rightwards:
        dex
        branch_to_slots OPCODE_BPL, rightwards, rows
put:    put_colors count, rows, end_row
.endmacro

shift_upper:
        shift_band UPPER_SLOTS, UPPER_ROWS, UPPER_ROWS, put_upper
shift_lower:
        shift_band LOWER_SLOTS, LOWER_ROWS, ROWS, put_lower

.else

; When the picture moves down, the upper band's last row waits here for the lower band.
.bss
seam:   .res SCREEN_COLUMNS
.code

; The loop over columns: X is the source and, when both axes scroll, Y the target.
.macro next_column name, rows
name:   dex
    .if BOTH
        dey
        cpy #0
        branch_to_slots OPCODE_BNE, name, rows
    .else
        branch_to_slots OPCODE_BPL, name, rows
    .endif
        rts
.endmacro

.if BOTH
    .define TARGET y
.else
    .define TARGET x
.endif

; Each row takes the one below it. When both axes scroll, there is a slot for row -1 as well:
; with a row added to Y, the same slots then shift all rows sideways.
        slots UPPER_SLOTS + BOTH, UPPER_LAST + ROW, -ROW, x, UPPER_LAST, -ROW, TARGET
        next_column upper_up, UPPER_ROWS
        slots LOWER_SLOTS - 1, LOWER_LAST, -ROW, x, LOWER_LAST - ROW, -ROW, TARGET
        next_column lower_up, LOWER_ROWS - 1

; Each row takes the one above it.
.repeat UPPER_SLOTS, slot
        lda a:.loword(COLORS + (UPPER_SLOTS - 1 - slot) * ROW),x
        sta a:.loword(COLORS + (UPPER_SLOTS - slot) * ROW + (UPPER_SLOTS - slot = UPPER_ROWS) * (seam - UPPER_LAST - ROW)),TARGET
.endrepeat
        next_column upper_down, UPPER_ROWS
        slots LOWER_SLOTS - 1, UPPER_LAST + ROW, ROW, x, UPPER_LAST + 2 * ROW, ROW, TARGET
        lda seam,TARGET
        sta .loword(UPPER_LAST + ROW),TARGET
        next_column lower_down, LOWER_ROWS

.if AXES = CP_SCROLL_V

shift_upper:
        ldx #<COLUMNS
        bit step_y
        bmi :+
        jmp upper_up
:       jmp upper_down

shift_lower:
        ldx #<COLUMNS
        bit step_y
        bpl :+
        jmp lower_down
:       jmp lower_up

.else

OPCODE_INX = $e8
OPCODE_INY = $c8
OPCODE_DEX = $ca
OPCODE_DEY = $88
STOP       = 3                          ; offsets into a next_column
BRANCH     = 5

; Sets up the loops for the step, and runs the upper band's.
shift_upper:
        ldy step_x
        iny
        lda source_opcodes,y
        sta upper_up
        sta lower_up
        sta upper_down
        sta lower_down
        lda target_opcodes,y
        sta upper_up + 1
        sta lower_up + 1
        sta upper_down + 1
        sta lower_down + 1
        lda #<-(SLOT_SIZE * UPPER_ROWS + BRANCH + 1)
        ldx step_y
        bne :+
        lda #<-(SLOT_SIZE * (UPPER_ROWS + 1) + BRANCH + 1)
:       sta upper_up + BRANCH
        jsr first_column_indexes
        sta upper_up + STOP
        sta lower_up + STOP
        sta upper_down + STOP
        sta lower_down + STOP
        bit step_y
        bmi :+
        jsr upper_up
        jmp @edge
:       jsr upper_down
@edge:  lda step_x
        bne :+
        rts
:       put_colors UPPER_SLOTS, UPPER_ROWS, UPPER_ROWS

shift_lower:
        jsr first_column_indexes
        bit step_y
        bmi :+
        jsr lower_up
        jmp @edge
:       jsr lower_down
@edge:  lda step_x
        bne :+
        rts
:       put_colors LOWER_SLOTS, LOWER_ROWS, ROWS

; X and Y one column before the first, and A = Y after the last.
first_column_indexes:
        ldx step_x
        inx
        lda step_y
        bne :+
        inx
        inx
        inx
:       ldy first_targets,x
        lda stop_targets,x
        pha
        lda first_sources,x
        tax
        pla
        rts

.rodata
; By step_x + 1, and then again for when step_y is 0.
source_opcodes: .byte OPCODE_DEX, OPCODE_DEX, OPCODE_INX
target_opcodes: .byte OPCODE_DEY, OPCODE_DEY, OPCODE_INY
first_sources:  .lobytes COLUMNS - 1, COLUMNS, 0, COLUMNS - 1, COLUMNS, 0
first_targets:  .lobytes COLUMNS, COLUMNS, -1, ROW + COLUMNS, ROW + COLUMNS, ROW - 1
stop_targets:   .lobytes 0, -1, COLUMNS - 1, ROW, ROW - 1, ROW + COLUMNS - 1
.code

.endif
.endif
