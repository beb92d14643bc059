; A steady panel above or below the playfield, with a black band between them.
; Cycles: 20 to 29 raster lines a frame
;
; The band's edges are single writes that must land in the side border, on cycle 56 of a line. With
; eight sprites the CPU has no other cycle before the next line starts to show, so a CIA timer
; that runs once a line tells the beam's place, and a slide of NOPs makes up the rest. When the
; line itself is a bad line, the count starts a line earlier and allows for the sprites between.

.include "scroll/window.inc"

.import cp_scroll_axes, cp_panel_charset, cp_panel_screen

VERTICAL = cp_scroll_axes <> CP_SCROLL_H
        split_lines VERTICAL

cp_panel_line      = SPLIT_LINE
cp_panel_last_line = REVEAL_LINE + 2

.assert PANEL_ABOVE .or PANEL_BELOW, lderror, "set cp_scroll_panel to CP_PANEL_TOP or CP_PANEL_BOTTOM"
.assert PANEL_ABOVE * (2 - VERTICAL) <= cp_scroll_top, lderror, "a top panel needs cp_scroll_top of 1 or more, or 2 or more if only scrolling sideways"
.assert PANEL_BELOW * END_ROW <= 23, lderror, "a bottom panel needs cp_scroll_top + cp_scroll_rows of 23 or less"
.assert cp_panel_charset & $7ff = 0 .and cp_panel_charset / $4000 = cp_scroll_screen_a / $4000, lderror, "cp_panel_charset must be a multiple of $800 in the bank of the scroller's screens"
.assert cp_panel_screen = 0 .or (cp_panel_screen & $3ff = 0 .and cp_panel_screen / $4000 = cp_scroll_screen_a / $4000), lderror, "cp_panel_screen must be 0, or a multiple of $400 in the bank of the scroller's screens"

CIA2_TIMER_B   = $dd06
CIA2_CONTROL_B = $dd0f
TIMER_RUN      = $11                    ; load, and run again and again

PANEL_Y       = DISPLAY_ON | (VERTICAL * FINE_BITS + (1 - VERTICAL) * (TALL | RESTING_Y))
SCREEN_KEPT   = (cp_panel_screen = 0) * $f0
PANEL_MEMORY  = (cp_panel_screen >> 6) & $f0 | (cp_panel_charset >> 10) & $0e

; The line of the band's edge that the playfield's fine scroll can make a bad line.
RISKY_LINE    = PANEL_BELOW * EDGE_LINE + PANEL_ABOVE * REVEAL_LINE
SPRITE_LINES  = 21

BAD_LINE_CYCLES = 43
LONGEST_DETOUR  = 65 - BAD_LINE_CYCLES
MOST_SKIPPED    = 18                    ; cycles by which the timer may be read later than it could
PHASE_LINES     = 32

.bss
cp_panel_mode:        .res 1            ; CP_MAP_HIRES, CP_MAP_MULTICOLOR or CP_MAP_ECM
cp_panel_backgrounds: .res 4            ; $D021 to $D024

; The playfield's registers in this frame; the scroller's may already be those of the next.
shown_control_x: .res 1
shown_control_y: .res 1
shown_memory:    .res 1

line_cycles:  .res 1
fine:         .res 1                    ; the playfield's vertical fine scroll
detour:       .res 1                    ; CPU cycles from cycle 55 to the bad line, or 0
first_black:  .res 1                    ; VIC_CONTROL_Y on the band's first and second line
second_black: .res 1
started:      .res 1                    ; a bit for each sprite
ended:        .res 1

.code

; cp_panel_start: set CIA 2's timer B running with the beam. Call it once, after the first
; cp_scroll_start and before the first split.
; Clobbers: A, X, Y. Holds interrupts off for up to four frames, and hides the sprites meanwhile.
cp_panel_start:
        php
        sei
        lda VIC_SPRITE_ENABLE
        pha
        lda #0
        sta VIC_SPRITE_ENABLE
        jsr wait_for_top
        jsr measure_line
        jsr wait_for_top
        jsr measure_phase
        pla
        sta VIC_SPRITE_ENABLE
        plp
keep_registers:
        lda cp_scroll_control_x
        sta shown_control_x
        lda cp_scroll_control_y
        sta shown_control_y
        lda cp_scroll_memory
        sta shown_memory
        rts

wait_for_top:
        bit VIC_CONTROL_Y
        bpl wait_for_top
:       bit VIC_CONTROL_Y
        bmi :-
        rts

; Times 32 lines of the border, and leaves the timer's latch at one line.
measure_line:
        lda #$ff
        sta CIA2_TIMER_B
        sta CIA2_TIMER_B + 1
        ldx #8
        ldy #TIMER_RUN
:       cpx VIC_RASTER
        bne :-
        sty CIA2_CONTROL_B
        ldx #8 + 32
        ldy #0
:       cpx VIC_RASTER
        bne :-
        sty CIA2_CONTROL_B
        lda CIA2_TIMER_B + 1
        sta line_cycles
        lda CIA2_TIMER_B
        ldx #4
:       lsr line_cycles
        ror
        dex
        bne :-
        eor #$ff
        clc
        adc #1
        lsr
        sta line_cycles
        tax
        dex
        stx CIA2_TIMER_B
        sty CIA2_TIMER_B + 1
        rts

; Starts the timer late in a line, and finds the greatest value that write_at_line_end can read.
; The loop has two lengths, and with one of them the readings go through all possible values.
measure_phase:
        ldx #2
        jsr wait_past
        ldy #4
:       dey
        bne :-
        lda #TIMER_RUN
        sta CIA2_CONTROL_B
        ldx #4
@line:  cpx VIC_RASTER
        bcs @line
        lda CIA2_TIMER_B
        pha
        cpx #4 + PHASE_LINES / 2
        bcs :+
:       inx
        cpx #4 + PHASE_LINES
        bcc @line
        sty earliest_plus_one
        ldx #PHASE_LINES
@value: pla
        cmp earliest_plus_one
        bcc :+
        adc #0
        sta earliest_plus_one
:       dex
        bne @value
        rts

; cp_panel_show: set up the top of the frame. Call it every frame, after cp_scroll_show.
; Clobbers: A, X
cp_panel_show:
        jsr keep_registers
        lda #<PANEL_BELOW
        bne playfield_colors
        jsr panel_control_y
        sta VIC_CONTROL_Y
panel_registers:
        lda shown_memory
        and #<SCREEN_KEPT
        ora #<PANEL_MEMORY
        sta VIC_MEMORY
        lda cp_panel_mode
        and #CP_MAP_MULTICOLOR
        ora #FINE_BITS
        sta VIC_CONTROL_X
        set_backgrounds cp_panel_backgrounds
        rts

playfield_colors:
        set_backgrounds cp_map_backgrounds
        rts

panel_control_y:
        lda cp_panel_mode
        and #CP_MAP_ECM
        ora #<PANEL_Y
        rts

; cp_panel_split: draw the band. Call it every frame at cp_panel_line, with I set; it may start up
; to 220 CPU cycles late, and returns by cp_panel_last_line.
; Clobbers: A, X, Y
cp_panel_split:
        lda #0
        sta detour
        lda shown_control_y
        and #FINE_BITS
        sta fine
        cmp #<(RISKY_LINE & FINE_BITS)
        bne :+
        jsr count_detour
:       lda #<PANEL_ABOVE
        bne panel_to_playfield

; From the playfield to the panel. With the playfield moving vertically, the band restarts its last
; row on a fixed line, whatever the fine scroll, and the panel's first row follows that.
        lda fine
        cmp #<((EDGE_LINE + 1) & FINE_BITS)
        bne @edge
        lda #<VERTICAL
        beq @edge
        ldx #<(EDGE_LINE - 3)           ; put off the bad line after the edge
        jsr wait_past
        lda shown_control_y
        ora #FINE_BITS
        sta VIC_CONTROL_Y
@edge:  ldy #<(PANEL_Y | BLACK_MODE)
        ldx #<(EDGE_LINE - 1)
        lda detour
        jsr write_at_line_end
        ldx #<EDGE_LINE
        jsr wait_past
        jsr panel_registers
        jsr panel_control_y
        tay
        ldx #<(REVEAL_LINE - 1)
        lda #0
        beq write_at_line_end

; With the playfield moving vertically, its first row starts 1 to 8 lines after the panel's end.
; No write may name the line that it happens on: that would start a bad line in mid-line.
panel_to_playfield:
        lda shown_control_y
        ora #BLACK_MODE
        sta second_black
        ldx fine
        cpx #FINE_BITS
        bcc :+
        sbc #1
:       sta first_black
        ldy #<(PANEL_Y | BLACK_MODE)
        lda #<VERTICAL
        beq @edge
        jsr panel_control_y
        and #<~FINE_BITS
        ldx #<(EDGE_LINE - 3)
        jsr wait_past
        sta VIC_CONTROL_Y
        ora #BLACK_MODE
        tay
@edge:  ldx #<(EDGE_LINE - 1)
        lda #0
        jsr write_at_line_end
        inx
:       cpx VIC_RASTER
        bcs :-
        lda first_black                 ; the next line may fetch the first row
        sta VIC_CONTROL_Y
        lda shown_memory
        sta VIC_MEMORY
        inx
        jsr wait_past
        lda second_black
        sta VIC_CONTROL_Y
        lda shown_control_x
        sta VIC_CONTROL_X
        jsr playfield_colors
        ldy shown_control_y
        ldx #<(REVEAL_LINE - 1)
        lda detour
        ; falls through

; Writes Y to VIC_CONTROL_Y at the end of line X + 1. If that is a bad line, A = detour; else 0.
write_at_line_end:
        cmp #1
        bcc :+
        dex
:       eor #$ff
        sec
        adc #<(slide_end - MOST_SKIPPED - 1)
        sta start_low
        lda #$ff
        adc #>(slide_end - MOST_SKIPPED - 1)
        sta start_high
@wait:  cpx VIC_RASTER
        bcs @wait
        lda CIA2_TIMER_B                ; on cycle 7 at the earliest, and after the sprites
        eor #$ff
        adc #0
earliest_plus_one = * - 1
        cmp #MOST_SKIPPED + 1
        bcs slide_end                   ; far too late
        adc #0
start_low = * - 1
        sta enter_slide + 1
        lda #0
start_high = * - 1
        adc #0
        sta enter_slide + 2
enter_slide:
        jmp slide_end
        .res MOST_SKIPPED + LONGEST_DETOUR - 1, $c9 ; cmp #: each byte more is a cycle more
        .byte $c5, $ea                  ; cmp zero page, or nop
slide_end:
        sty VIC_CONTROL_Y
        rts

; Waits until the beam is below line X.
wait_past:
        cpx VIC_RASTER
        bcs wait_past
        rts

; Finds how many cycles the sprites leave the CPU between the line before RISKY_LINE and its fetch.
count_detour:
        ldx #<(RISKY_LINE - 1)
        jsr sprites_from
        sta started
        ldx #<(RISKY_LINE - 1 - SPRITE_LINES)
        jsr sprites_from
        sta ended
        ldx #<(RISKY_LINE - 1 - 2 * SPRITE_LINES)
        jsr sprites_from
        eor ended
        and VIC_SPRITE_EXPAND_Y
        eor ended
        eor started
        and VIC_SPRITE_ENABLE
        tax
        lsr
        lsr
        tay
        lsr
        lsr
        sta ended
        tya
        and #$0f
        tay
        txa
        and #$0f
        tax
        lda line_cycles
        clc
        adc shared_cycles,y
        sec
        sbc stolen_cycles,x
        ldx ended
        sbc stolen_cycles,x
        sbc #BAD_LINE_CYCLES
        sta detour
        rts

; A has a bit for each sprite whose Y is X or less.
sprites_from:
.repeat 8, sprite
        cpx VIC_SPRITE_Y + 2 * (7 - sprite)
        rol
.endrepeat
        rts

.rodata
; A sprite stops the CPU for five cycles, starting two after the sprite before it. For each set of
; four neighbouring sprites: the cycles that they take,
stolen_cycles:  .byte 0, 5, 5, 7, 5, 9, 7, 9, 5, 10, 9, 11, 7, 11, 9, 11
; and how many of them both the first two and the last two take.
shared_cycles:  .byte 0, 0, 0, 0, 0, 1, 3, 3, 0, 0, 1, 1, 0, 1, 3, 3
