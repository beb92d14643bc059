; The whole cells of a flat hires line, unrolled over a cell's eight pixels.
;
; X is the error's low byte, and which of two chains is running tells its sign, so nine bits fit.
; A pixel after a diagonal step waits to be drawn together with the next one, if they share a byte.

FEWEST_PIXELS = 32                      ; for the patching to pay

cells = error

        .bss
inverter:  .res 1                       ; of the masks, for AND
surplus:   .res 1                       ; minor - major

        .code
; Decides takes_cells. Keeps X and Y.
may_take_cells:
        lda cp_bitmap_mode
        ora steep
        bmi @decided
        sec
        lda minor
        sbc major
        sta surplus
        beq @no
        lda #0
        sbc major+1                     ; $ff, if major - minor fits a byte
        eor #$ff
        bne @no
        lda cp_bitmap_pattern           ; pen 0 with XOR has no opcode
        ora cp_bitmap_replaces
        beq @no
        lda major+1
        bne @decided
        lda major
        cmp #FEWEST_PIXELS
        lda #0
        bcs @decided
@no:    lda #$80
@decided:
        eor #$80
        sta takes_cells
        rts

.macro plot mask, site
        lda (cp_bitmap_cell),y
site:   ora #mask
.endmacro

; Outputs: C clear if the line is done; else the state is that of the loop for any line.
draw_cells:
        lsr takes_cells
        tya
        pha
        jsr patch_groups
        pla
        tay
        ldx error
        lda pixels
        bne :+
        inc more_pixels
:       lsr more_pixels
        ror a
        lsr a
        lsr a
        sta cells
        lda error_high
        beq :+
        txa
        sec
        sbc major
        tax
        jmp decide0
:       jmp straight0

; Pixel k: after a diagonal step, together with the pixel before it, or after a straight step.
.repeat 8, k
.ident(.sprintf("diagonal%d", k)):
        dey
        bmi .ident(.sprintf("new_row%d", k))
.ident(.sprintf("decide%d", k)):
        txa
        axs #0
        bcs .ident(.sprintf("pair%d", k + 1))
        plot $80 >> k, .ident(.sprintf("single_op%d", k))
        sta (cp_bitmap_cell),y
        bcc .ident(.sprintf("diagonal%d", k + 1))
.ident(.sprintf("new_row%d", k)):
        jsr next_row
        bcc .ident(.sprintf("decide%d", k))
  .if k
.ident(.sprintf("pair%d", k)):
        plot $180 >> k, .ident(.sprintf("pair_op%d", k))
        bcs .ident(.sprintf("store%d", k))
  .endif
.ident(.sprintf("straight%d", k)):
        plot $80 >> k, .ident(.sprintf("straight_op%d", k))
.ident(.sprintf("store%d", k)):
        sta (cp_bitmap_cell),y
        txa
.ident(.sprintf("subtract%d", k)):
        axs #0
        bcs .ident(.sprintf("straight%d", k + 1))
.endrepeat

diagonal8:
        lda cp_bitmap_cell
        adc #8
        sta cp_bitmap_cell
        bcc :+
        inc cp_bitmap_cell+1
:       dec cells
        beq leave_diagonally
        jmp diagonal0
pair8:  plot $01, last_op
        sta (cp_bitmap_cell),y
straight8:
        lda cp_bitmap_cell
        adc #8 - 1
        sta cp_bitmap_cell
        bcc :+
        inc cp_bitmap_cell+1
:       dec cells
        beq leave
        jmp straight0

leave_diagonally:
last_step:
        dey
        bpl :+
        jsr next_row
:       stx error
        lda #$ff
        sta error_high
        jsr raise_error
        jmp count_rest
leave:  stx error
        lda #0
        sta error_high
count_rest:
        lda pixels
        and #7
        sta pixels
        cmp #1
        rts

patch_groups:
        ldx #OPCODE_EOR
        ldy #0
        lda cp_bitmap_replaces
        beq :+
        ldx #OPCODE_ORA
        lda cp_bitmap_pattern
        bne :+
        ldx #OPCODE_AND
        dey
:       lda y_step
        sta last_step
.repeat 8, k
        sta .ident(.sprintf("diagonal%d", k))
.endrepeat
        lda surplus
.repeat 8, k
        sta .ident(.sprintf("decide%d", k)) + 2
.endrepeat
        lda minor
.repeat 8, k
        sta .ident(.sprintf("subtract%d", k)) + 1
.endrepeat
        cpx single_op0
        bne :+
        rts
:       sty inverter
.repeat 8, k
        stx .ident(.sprintf("single_op%d", k))
        stx .ident(.sprintf("straight_op%d", k))
        lda #$80 >> k
        eor inverter
        sta .ident(.sprintf("single_op%d", k)) + 1
        sta .ident(.sprintf("straight_op%d", k)) + 1
  .if k
        stx .ident(.sprintf("pair_op%d", k))
        eor #$100 >> k
        sta .ident(.sprintf("pair_op%d", k)) + 1
  .endif
.endrepeat
        stx last_op
        eor #$02
        sta last_op+1
        rts
