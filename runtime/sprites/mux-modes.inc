; Sprites whose modes are not the usual ones, and pairs, as mux-build.inc meets them.
;
; Groups set only $d010 until the first such sprite. From then on they are "modal": they set the
; four mode registers too. The first group always does.

.bss
tall_count:     .res 1
new_multi:      .res 1                  ; the open group's bits; here, those that are not usual
new_expand_y:   .res 1
new_expand_x:   .res 1
new_behind:     .res 1
admitted:       .res 1                  ; bit 7: an unusual sprite is being given its place
pair_lines:     .res 1                  ; ENTRY_LINES while that is a pair
next_modal:     .res 1                  ; bit 7: the groups after the open one are modal
MODE_STATE_SIZE = * - tall_count        ; all are 0 between builds
layer_flags:    .res 1
slot_bit:       .res 1

.code

; Gives expanded sprites their true lines back from the stack, and ends the build.
finish_modal:
        dec tall_count
        bmi reset_modes
        pla
        tax
        pla
        sta list_y,x
        jmp finish_modal
reset_modes:
        lda #<START_LINES
        sta start_lines
        lda #0
        ldx #MODE_STATE_SIZE
:       sta tall_count - 1,x
        dex
        bne :-
        jmp publish

; Stores the modes of the group at index Y, which leaves the slots A alone.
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
        dec modal_start
        bmi :+
@clear: lda #0
        sta new_multi
        sta new_expand_y
        sta new_expand_x
        sta new_behind
:       lda group_keep,y
        jmp close_x_high

turn_modal:
        dec next_modal
        stx built_modal
        lda #<(START_LINES + MODE_LINES)
        sta start_lines
.if !COMPACT
        lda #$ff
        sta quick_from
.endif
        bit modal_start
        bpl unusual
        stx modal_start
        ; falls through

; Finds a group for unusual sprite Y, or drops it.
unusual:
        bit next_modal
        bpl turn_modal
        dec admitted
        lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY
        beq @one
        lda #ENTRY_LINES
        sta pair_lines
        lda list_y + 1 - SLOTS,x
        cmp list_y - SLOTS,x
        bcs @check
@one:   lda list_y - SLOTS,x
@check: cmp joins_up_to
        beq @free
        bcs @admit
@free:  pha
        lda first
        cmp modal_start
        pla
        bcc @admit
        jmp copy
@admit: jmp admit

; Completes entry X, and the next too for a pair.
commit_unusual:
        inc admitted
        lda cp_sprite_flags,y
        sta layer_flags
        and #CP_SPRITE_OVERLAY
        beq @last
        lda #0
        sta pair_lines
        lda cursor                      ; the peek is not used from here on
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
        bne @second
@wraps: jsr set_modes
        inx
        jsr take_overlay
@second:
        bit layer_flags
        bvc @last
        lda list_y - 1,x
        pha
        dex
        txa
        pha
        jsr lengthen
        inx
@last:  jsr set_modes
        bvc @done
        lda list_y,x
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
