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
x_high:         .res 1                  ; $d010 as the groups before it leave it

.bss
slot_free:      .res 1                  ; line from which the entry's slot is free
busy_until:     .res 1                  ; line at which the open group is over
start_lines:    .res 1
built:          .res 1                  ; index of the list

; The quick way looks this many sprites ahead, and leaves time for only so many at the first line.
PEEK = 2

.macro increment word
        inc word
        bne :+
        inc word + 1
:
.endmacro

.macro point_at list
        lda #<(cp_mux_order - list)
        sta cursor
        lda #>(cp_mux_order - list)
        sta cursor + 1
.if !COMPACT
        lda #<(cp_mux_order - list + PEEK)
        sta peek
        lda #>(cp_mux_order - list + PEEK)
        sta peek + 1
.endif
.endmacro

; Returns in A the line at which the open group is over if it ends before entry X, and `first` in Y.
.macro get_busy_until
        txa
        sec
        sbc first
.if COMPACT
        asl
        sec
.endif
        ldy first
        adc group_line,y                ; the carry is the line to leave the interrupt
        adc start_lines
.endmacro

; Only a sprite's own two entries can come before the next sprite's, so if that is lower, a group
; may start as if entry X were. Turns the entry's line in A into that one. Needs and leaves C clear.
.macro look_ahead
        .local next, nearer, done
        ldy cursor
        sty next + 1
        ldy cursor + 1
        sty next + 2
        inx
next:   ldy $ffff,x
        dex
        adc #<(FULL_LINES - 2)
        bcs nearer
        cmp cp_sprite_y,y
        bcc done
nearer: lda cp_sprite_y,y
        clc
done:   ldy first
.endmacro

; Ends the open group before entry X. Returns its index in Y, and the slots it leaves alone in A.
.macro close_group
        lda list_color - 1,x
        ora #LAST_ENTRY
        sta list_color - 1,x
        ldy first
        stx first
        lda slots_passed,x
        eor slots_passed,y
        eor #$ff
.endmacro

.macro store_x_high
        and x_high
        ora new_x_high
        sta x_high
        sta group_x_high,y
        lda #0
        sta new_x_high
.endmacro

.code

build:  ldy #0
        sty cp_sprite_pending           ; from here on, `shown` cannot change
        sty cp_sprite_dropped
        sty joins_up_to
.if !COMPACT
        sty quick_from
.endif
        lda cp_sprite_bottom
        sta bottom
        ldx shown
        beq @second
        point_at 0
        ldx #0
        beq @chosen
@second:
        point_at SECOND
        ldx #SECOND
@chosen:
        stx first
        stx built
        tya
        sta group_line,x
        lda #NEVER
        sta list_modal,x
        ldy cp_mux_order
        lda cp_sprite_y,y
        cmp cp_sprite_top
        bcc @above
        jmp fetched
@above: ldx #0
:       jsr pass_over
        inx
        ldy cp_mux_order,x
        lda cp_sprite_y,y
        cmp cp_sprite_top
        bcc :-
        ldx first
        jmp fetched

; The group may start at line A, which is in or after the quiet lines.
roomy_or_quiet:
        cmp cp_mux_quiet_end
        bcs roomy
        lda cp_mux_quiet_first
        beq tight
        sbc #0
        cmp slot_free
        bcc tight
        cmp busy_until
        bcc tight
        bcs roomy

drop:   inc cp_sprite_dropped
        lda #0
        sta pair_lines
        jsr pass_over
        jmp fetch

; Finds a group for an entry whose slot holds a sprite that starts at line A, or drops it.
admit:  cpx #NEVER
entry_limit = * - 1                     ; only pairs can reach it
        bcs drop
        adc #HEIGHT + 1
        bcs drop
        sta slot_free
        get_busy_until
        sta busy_until
        lda list_y,x
.if !COMPACT
        bit next_modal
        bpl :+
        look_ahead
:
.endif
        sbc #0
roomy_lines = * - 1                     ; less one, as the carry is clear
        bcc tight
        cmp slot_free
        bcc tight
        cmp busy_until
        bcc tight
        cmp cp_mux_quiet_first
        bcs roomy_or_quiet
roomy:  sta group_line,x
        sec
        sbc #HEIGHT + 1
        bcs open

tight:  lda group_line,y
        cmp slot_free
        bcc @own
        bit next_modal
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
        bcc joined
        beq joined
        bcs to_drop
@own:   lda busy_until
        cmp slot_free
        bcs :+
        lda slot_free
:       cmp cp_mux_quiet_first
        bcc :+
        cmp cp_mux_quiet_end
        bcs :+
        lda cp_mux_quiet_end
:       sta group_line,x
        clc
        adc start_lines
        bcs to_drop
        adc pair_lines
.if ENTRY_LINES > 1
        bcs to_drop
        adc #ENTRY_LINES - 1
.endif
        bcs to_drop
        cmp list_y,x
        bcs to_drop
        lda #0
open:   sta joins_up_to
        jsr close_any_group
joined:
.if !COMPACT
        lda #$ff
        sta quick_from
.endif
        ldy sprite
        jmp copy

to_drop:
        jmp drop

; The entries' loop. After mux-slots.inc, none of its common branches crosses a page.
.if !COMPACT
.segment "ALIGNED"

; The group may start at line A if the open one, as it has turned out, is over by then.
check_busy:
        sta slot_free
        get_busy_until
        cmp slot_free
        beq :+
        bcs not_quick
:       lda slot_free
        jmp after_busy

check_quiet:
        cmp cp_mux_quiet_end
        bcc not_quick
        clc
        bcc after_quiet

crowd_follows:
        sbc #<(START_LINES + PEEK - 1)
        bcs has_line
.endif

not_quick:
        lda list_y - SLOTS,x
        jmp admit
to_unusual:
        jmp admit_modal

; The entry's slot is not free when the open group starts, or that group is tight.
new_group:
        lda cp_sprite_flags,y
        eor #0
usual_mode_again = * - 1
        cmp #0
modal_flags = * - 1                     ; flags from these on need a modal group
        bcs to_unusual
        sty sprite
.if COMPACT
        bcc not_quick
.else
; The commonest case: a plain group with room all round.
        ldy $ffff,x
peek = * - 2
        lda cp_sprite_y,y
        sbc #<(FULL_LINES - PEEK - 1)
        cmp list_y,x
        bcc crowd_follows
        lda list_y,x
        sbc #<(START_LINES + PEEK)
        bcc not_quick
has_line:
        cmp #0
quick_from = * - 1                      ; by then the open group is over, however large it is
        bcc check_busy
after_busy:
        cmp cp_mux_quiet_first
        bcs check_quiet
after_quiet:
        sta group_line,x
        sbc #HEIGHT
        bcc not_quick
        cmp list_y - SLOTS,x
        bcc not_quick
        sta joins_up_to
        adc #<(HEIGHT + START_LINES + FULL_LINES + LEAVE_LINES)
        bcs near_the_end
has_end:
        sta quick_from
        close_group
        store_x_high
        ldy sprite
        bpl copy

near_the_end:
        lda #$ff
        bne has_end
.endif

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
fetched:
        cmp #0
bottom = * - 1
        bcc place

        lda #NO_LINE
        sta group_line,x
        txa
        sbc built
        cmp #<SLOTS
        lda #<OWN_BITS
        bcs :+
        lda slots_passed,x
:       ldy built
        sta list_slots,y
        jsr close_any_group
        bit next_modal
        bpl publish
        jmp finish_modal
publish:
        inc cp_sprite_pending
        rts

x_is_high:
        lsr
        bne :+
        get_slot_bit
        ora new_x_high
        sta new_x_high
        bcs next
:       jmp has_modes

pass_over:
        increment cursor
.if !COMPACT
        increment peek
.endif
        rts

.code

close_any_group:
        close_group
        cpy #NEVER
modal_start = * - 1
        bcs close_modes
close_x_high:
        store_x_high
        rts

.include "sprites/mux-modes.inc"
