; Turns the sorted sprite table into the list that is not on display.
;
; A sprite can go into its slot once the one before it there has ended. A group's interrupt comes
; as late as still leaves time for all slots, so that many are free and join it. Where that is too
; early the group is "tight": it starts as soon as it can, and each entry must show that there is
; time for it. A sprite for which there is none is dropped.
;
; Groups set only $d010 until a sprite needs other modes than the usual. From then on they are
; "modal", and set the mode registers too.

.zeropage
sprite:         .res 1
first:          .res 1                  ; index of the open group
earliest:       .res 1                  ; line at which a new group could start
busy_bias:      .res 1                  ; plus the index's lines: when the open group is over
new_x_high:     .res 1                  ; its sprites' bits

.bss
list:           .res 1
line:           .res 1                  ; of the open group if it is tight, else 0
slot_free:      .res 1                  ; the line from which the entry's slot is free
start_lines:    .res 1
next_modal:     .res 1                  ; bit 7: the groups after the open one are modal
admitted:       .res 1                  ; bit 7: an unusual sprite has been given its place
pair_lines:     .res 1                  ; ENTRY_LINES while that is a pair, else 0
tall_count:     .res 1
layer_flags:    .res 1
slot_bit:       .res 1
new_modes:      .res 4                  ; the open group's bits; `multi` marks the unusual
new_multi    = new_modes
new_expand_y = new_modes + 1
new_expand_x = new_modes + 2
new_behind   = new_modes + 3

; A = the lines that X entries take, and C clear.
.macro index_lines
        txa
.if COMPACT
        asl
.endif
.endmacro

.code

; Returns with X = 0.
build:  ldx #0
        stx cp_sprite_pending           ; from here on, `shown` cannot change
        stx cp_sprite_dropped
        stx x_high
        stx new_x_high
        stx line
        stx next_modal
        stx modal_start
        stx admitted
        stx pair_lines
        stx tall_count
        stx new_multi
        stx new_expand_y
        stx new_expand_x
        stx new_behind
        inx
        stx joins_below
        lda cp_sprite_bottom
        sta bottom
        lda #<START_LINES
        sta start_lines
        lda #<(START_LINES + FULL_LINES)
        sta lead
        lda shown
        eor #SECOND
        tax
        stx list
        stx first
        lda #$ff
        sta first_modal,x
        txa
        beq @first
        lda #<(cp_mux_order - SECOND)
        ldy #>(cp_mux_order - SECOND)
        sta cursor
        sty cursor + 1
        lda #<-(SECOND * ENTRY_LINES)
        ldy #SECOND + CP_SPRITES
        bne @set
@first: ldy #<cp_mux_order
        sty cursor
        ldy #>cp_mux_order
        sty cursor + 1
        ldy #CP_SPRITES
@set:   sta busy_bias
        sty index_limit
        ldy cp_mux_order
        lda cp_sprite_y,y
        cmp cp_sprite_top
        bcc skip_top
        jmp fetch

skip_top:
        ldy #0
@skip:  inc cursor
        bne :+
        inc cursor + 1
:       iny
        ldx cp_mux_order,y
        lda cp_sprite_y,x
        cmp cp_sprite_top
        bcc @skip
        ldx list
        jmp fetch

tight:  lda line
        cmp slot_free
        bcc @open
        index_lines
        clc
        adc busy_bias
        clc
        adc pair_lines
.if ENTRY_LINES > LEAVE_LINES
        adc #ENTRY_LINES - LEAVE_LINES
.endif
        cmp list_y,x
        beq :+
        bcs drop
:       jmp copy
@open:  lda earliest
        cmp cp_mux_quiet_first
        bcc :+
        cmp cp_mux_quiet_end
        bcs :+
        lda cp_mux_quiet_end
:       sta earliest
        lda list_y,x
        sec
        sbc earliest
        bcc drop
        sbc start_lines
        bcc drop
        sbc #ENTRY_LINES
        bcc drop
        cmp pair_lines
        bcc drop
        lda #0
        sta joins_below
        lda earliest
        sta line
        sta group_line,x
        jmp open

drop:   inc cp_sprite_dropped
        lda #0
        sta admitted
        sta pair_lines
        inc cursor
        bne :+
        inc cursor + 1
:       jmp fetch

to_unusual:
        jmp unusual

; A group would start at line A, which is not before the quiet lines.
near_quiet:
        cmp cp_mux_quiet_end
        bcs open_roomy
        lda earliest
        cmp cp_mux_quiet_first
        bcs to_tight
        lda cp_mux_quiet_first
        sbc #0
        bcs open_roomy
to_tight:
        jmp tight

; The entry's slot is not free when the open group starts, or that group is tight.
new_group:
        lda cp_sprite_flags,y
        eor #0
usual_mode_again = * - 1
        lsr
        bne to_unusual
        lda list_y - SLOTS,x
        ; falls through

; Finds a group for an entry whose slot holds a sprite that starts at line A, or drops it.
admit:  cpx #0
index_limit = * - 1
        bcs drop
        adc #HEIGHT + 1
        bcs drop
        sta slot_free
        index_lines
        adc busy_bias
        cmp slot_free
        bcs :+
        lda slot_free
:       sta earliest
        lda list_y,x
        sec
        sbc #0
lead = * - 1
        bcc to_tight
        cmp earliest
        bcc to_tight
        cmp cp_mux_quiet_first
        bcs near_quiet
open_roomy:
        sta group_line,x
        sec
        sbc #HEIGHT
        sta joins_below
        lda #0
        sta line
open:   index_lines
        eor #$ff
        sec
        adc group_line,x
        sec                             ; for LEAVE_LINES
        adc start_lines
        sta busy_bias
        sty sprite
        jsr close_group
        ldy sprite
        bpl copy

x_is_high:
        lsr
        bne has_modes
        lda slots_passed,x
        eor slots_passed + 1,x
        ora new_x_high
        sta new_x_high
        jmp next

has_modes:
        bit admitted
        bmi :+
        jmp unusual
:       jmp commit_unusual

place:  sta list_y,x
        lda list_y - SLOTS,x
        cmp #0
joins_below = * - 1
        bcs new_group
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
        ldy tall_count
        beq @done
@tall:  pla
        tax
        pla
        sta list_y,x
        dey
        bne @tall
@done:  inc cp_sprite_pending
        ldx #0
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

close_modes:
        sta group_keep,y
        eor #$ff
        bit usual_mode
        bmi :+
        lda #0
:       eor new_multi
        sta group_multi,y
        lda new_expand_y
        sta group_expand_y,y
        lda new_expand_x
        sta group_expand_x,y
        lda new_behind
        sta group_behind,y
        bit next_modal
        bmi @clear
        dec modal_start                 ; the first group is modal whatever it holds
        bmi :+
@clear: lda #0
        sta new_multi
        sta new_expand_y
        sta new_expand_x
        sta new_behind
:       lda group_keep,y
        jmp close_x_high

; Finds a place for a sprite with modes of its own, or for a pair.
unusual:
        bit next_modal
        bpl turn_modal
modal:  dec admitted
        lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY
        beq @one
        lda #ENTRY_LINES
        sta pair_lines
        lda list_y + 1 - SLOTS,x
        cmp list_y - SLOTS,x
        bcs @check
@one:   lda list_y - SLOTS,x
@check: cmp joins_below
        bcs :+
        jmp copy
:       jmp admit

turn_modal:
        dec next_modal
        sty sprite
        txa
        ldy list
        sta first_modal,y
        ldy sprite
        lda #<(START_LINES + MODE_LINES)
        sta start_lines
        lda #<(START_LINES + MODE_LINES + FULL_LINES)
        sta lead
        bit modal_start
        bpl modal
        stx modal_start
        lda #0                          ; nothing more may join the open group
        sta joins_below
        sta line
        beq modal

commit_unusual:
        inc admitted
        lda cp_sprite_flags,y
        sta layer_flags
        and #CP_SPRITE_OVERLAY
        beq last_layer
        lda #0
        sta pair_lines
        lda cursor
        bne :+
        dec cursor + 1
:       dec cursor
        lda list_x,x
        sta list_x + 1,x
        lda list_y,x
        sta list_y + 1,x
        lda slots_passed,x              ; the overlay goes into the lower slot, which is in front
        eor slots_passed + 1,x
        bmi @wraps
        lda list_pointer,x
        sta list_pointer + 1,x
        lda list_color,x
        sta list_color + 1,x
        jsr take_overlay
        jsr set_modes
        lda cp_sprite_flags,y
        sta layer_flags
        inx
        bne last_layer
@wraps: jsr set_modes
        inx
        jsr take_overlay
last_layer:
        jsr set_modes
        bvc @done
        lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY
        beq @tall
        dex
        lda list_y,x
        pha
        txa
        pha
        jsr lengthen
        inx
@tall:  lda list_y,x                    ; the stack keeps the true line until the list is complete
        pha
        txa
        pha
        jsr lengthen
@done:  jmp next

; Makes an expanded sprite hold its slot as one that starts lower would.
lengthen:
        inc tall_count
        lda list_y,x
        clc
        adc #HEIGHT
        bcc :+
        lda #$ff
:       sta list_y,x
        rts

take_overlay:
        lda cp_sprite_overlay,y
        sta list_pointer,x
        lda cp_sprite_color,y
        lsr
        lsr
        lsr
        lsr
        sta list_color,x
        lda layer_flags
        and #CP_SPRITE_OVERLAY_MULTI
        asl layer_flags
        cmp #1
        ror layer_flags
        rts

.macro set_bit bits
        lda bits
        ora slot_bit
        sta bits
.endmacro

; Gives entry X the modes in layer_flags. Returns CP_SPRITE_EXPAND_Y in V.
set_modes:
        lda slots_passed,x
        eor slots_passed + 1,x
        sta slot_bit
        lda layer_flags
        eor usual_mode
        bpl :+
        set_bit new_multi
:       lda layer_flags
        lsr
        bcc :+
        set_bit new_x_high
:       lda #CP_SPRITE_EXPAND_X | CP_SPRITE_EXPAND_Y | CP_SPRITE_BEHIND
        bit layer_flags
        bne :+
        rts
:       bvc :+
        set_bit new_expand_y
:       lda #CP_SPRITE_EXPAND_X
        bit layer_flags
        beq :+
        set_bit new_expand_x
:       lda #CP_SPRITE_BEHIND
        bit layer_flags
        beq :+
        set_bit new_behind
:       rts
