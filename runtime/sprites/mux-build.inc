; Turns the sorted sprite table into the list that is not on display.
;
; A sprite can go into its slot once the one before it there has ended. A group's interrupt comes
; as late as still leaves time for all who may join it, so that many slots are free by then. Where
; that is too early the group is "tight": it starts as soon as it can, and each entry must show
; that there is time for it. A sprite for which there is none is dropped.
;
; Throughout, X is the entry and Y the sprite.

.zeropage
sprite:         .res 1
first:          .res 1                  ; index of the open group
new_x_high:     .res 1                  ; its sprites' bits

.bss
earliest:       .res 1                  ; line at which a new group could start
slot_free:      .res 1                  ; line from which the entry's slot is free
busy_until:     .res 1                  ; line at which the open group is over
start_lines:    .res 1
built_modal:    .res 1                  ; index from which groups are modal, or $ff

; The quick way looks this many sprites ahead, and leaves time for only so many at the first line.
PEEK       = 3
PEEK_LINES = PEEK - (SLOTS < PEEK)

.macro increment word
        inc word
        bne :+
        inc word + 1
:
.endmacro

.code

build:  ldx #0
        stx cp_sprite_pending           ; from here on, `shown` cannot change
        stx cp_sprite_dropped
        stx modal_start
        stx joins_up_to
        lda #$ff
        sta built_modal
        lda cp_sprite_bottom
        sta bottom
        lda #<cp_mux_order
        ldy #>cp_mux_order
        ldx shown
        bne :+
        lda #<(cp_mux_order - SECOND)
        ldy #>(cp_mux_order - SECOND)
        ldx #SECOND
        .byte $2c                       ; BIT: skips the next instruction
:       ldx #0
        sta cursor
        sty cursor + 1
        stx first
.if !COMPACT
        clc
        adc #PEEK
        sta peek
        bcc :+
        iny
:       sty peek + 1
.endif
        lda #0
        sta group_line,x
.if !COMPACT
        sta quick_from
.endif
        tax
@top:   ldy cp_mux_order,x
        lda cp_sprite_y,y
        cmp cp_sprite_top
        bcs @start
        jsr pass_over
        inx
        bne @top
@start: ldx first
        jmp fetch

pass_over:
        increment cursor
.if !COMPACT
        increment peek
.endif
        rts

drop:   inc cp_sprite_dropped
        lda #0
        sta admitted
        sta pair_lines
        jsr pass_over
        jmp fetch

; Finds a group for an entry whose slot holds a sprite that starts at line A, or drops it.
admit:  sty sprite
        clc
        adc #HEIGHT + 1
        bcs drop
        sta slot_free
        txa
        cmp #SECOND
        bcs :+
        adc #SECOND
:       cmp #SECOND + CP_SPRITES
        bcs drop
        txa
        sec
        sbc first
.if COMPACT
        asl
.endif
        ldy first
        sec                             ; a line to leave the interrupt
        adc group_line,y
        adc start_lines
        sta busy_until
        cmp slot_free
        bcs :+
        lda slot_free
:       sta earliest
        lda list_y,x
        sec
        sbc start_lines
        bcc tight
        sbc #<FULL_LINES
        bcc tight
        cmp earliest
        bcc tight
        cmp cp_mux_quiet_first
        bcc @roomy
        cmp cp_mux_quiet_end
        bcs @roomy
        lda earliest
        cmp cp_mux_quiet_first
        bcs tight
        lda cp_mux_quiet_first
        sbc #0
@roomy: sta group_line,x
        sec
        sbc #HEIGHT + 1
        sta joins_up_to
        adc #<(HEIGHT + START_LINES + FULL_LINES + LEAVE_LINES)
        jmp open

to_drop:
        jmp drop

tight:  lda group_line,y
        cmp slot_free
        bcc @own
        bit admitted
        bpl :+
        cpy modal_start
        bcc @own
:       lda busy_until
        clc
        adc pair_lines
.if ENTRY_LINES > LEAVE_LINES
        adc #ENTRY_LINES - LEAVE_LINES
.endif
        cmp list_y,x
        beq :+
        bcs to_drop
:       clc
        adc #LEAVE_LINES
.if !COMPACT
        cmp quick_from
        bcc joined
        sta quick_from
.endif
        jmp joined
@own:   lda earliest
        cmp cp_mux_quiet_first
        bcc :+
        cmp cp_mux_quiet_end
        bcs :+
        lda cp_mux_quiet_end
:       sta group_line,x
        lda list_y,x
        sec
        sbc group_line,x
        bcc to_drop
        sbc start_lines
        bcc to_drop
        sbc #ENTRY_LINES
        bcc to_drop
        cmp pair_lines
        bcc to_drop
        lda #0
        sta joins_up_to
        lda group_line,x
        adc #<(START_LINES + ENTRY_LINES + LEAVE_LINES - 1)

; A and C: the line by which the group is over, whoever joins it without coming here.
open:
.if !COMPACT
        bcs :+
        bit next_modal
        bpl :++
:       lda #$ff
:       sta quick_from
.endif
        jsr close_group
joined: ldy sprite
        jmp copy

to_unusual:
        jmp unusual
.if !COMPACT
not_quick:
        ldy sprite
.endif
to_admit:
        lda list_y - SLOTS,x
        jmp admit

; The entry's slot is not free when the open group starts, or that group is tight.
new_group:
        lda cp_sprite_flags,y
        eor #0
usual_mode_again = * - 1
        lsr
        bne to_unusual
.if COMPACT
        beq to_admit
.else
; The commonest case: a plain group with room all round.
        sty sprite
        ldy $ffff,x
peek = * - 2
        lda cp_sprite_y,y
        sec
        sbc #<(FULL_LINES - PEEK_LINES)
        cmp list_y,x
        bcc :+
        lda list_y,x
        clc
:       sbc #<(START_LINES + PEEK_LINES - 1)
        bcc not_quick
        cmp #0
quick_from = * - 1                      ; by then the open group is over, however large it is
        bcc not_quick
        cmp cp_mux_quiet_first
        bcs not_quick
        sta group_line,x
        sbc #HEIGHT
        bcc not_quick
        cmp list_y - SLOTS,x
        bcc not_quick
        sta joins_up_to
        adc #<(HEIGHT + START_LINES + FULL_LINES + LEAVE_LINES)
        bcc :+
        lda #$ff
:       sta quick_from
        jsr close_group
        ldy sprite
        bpl copy
.endif

x_is_high:
        lsr
        bne has_modes
        lda slots_passed,x
        eor slots_passed + 1,x
        ora new_x_high
        sta new_x_high
        bcs next

has_modes:
        bit admitted
        bmi :+
        jmp unusual
:       jmp commit_unusual

place:  sta list_y,x
        lda #0
joins_up_to = * - 1                     ; the last line of a sprite that has ended in time
        cmp list_y - SLOTS,x
        bcc new_group
copy:   lda cp_sprite_x,y
        sta list_x,x
        lda cp_sprite_pointer,y
        sta list_pointer,x
        lda cp_sprite_color,y
        and #$0f
        sta list_color,x
        lda cp_sprite_flags,y
        eor #0
usual_mode = * - 1
        bne x_is_high
next:   inx
fetch:  ldy $ffff,x                     ; cp_mux_order, moved along by what is not one entry
cursor = * - 2
        lda cp_sprite_y,y
        cmp #0
bottom = * - 1
        bcc place

        lda #NO_LINE
        sta group_line,x
        jsr close_group
        bit next_modal
        bmi finish_modal
publish:
        inc cp_sprite_pending
        rts

; Completes the open group, which ends before entry X. Clobbers Y.
close_group:
        lda list_color - 1,x
        ora #LAST_ENTRY
        sta list_color - 1,x
        ldy first
        stx first
        lda slots_passed,x
        eor slots_passed,y
        eor #$ff
        cpy #0
modal_start = * - 1
        bcs close_modes
close_x_high:
        and #0
x_high = * - 1                          ; $d010 as the groups so far leave it
        ora new_x_high
        sta x_high
        sta group_x_high,y
        lda #0
        sta new_x_high
        rts

.include "sprites/mux-modes.inc"
