; Sprites whose modes are not the usual ones, and pairs, as mux-build.inc meets them.
;
; Groups set only $d010 until the first such sprite. From then on they are "modal": they set $d01c
; too, and from the first sprite with one of the RARE_MODES, the registers of those.

RARE_MODES = CP_SPRITE_EXPAND_X | CP_SPRITE_EXPAND_Y | CP_SPRITE_BEHIND

.bss
tall_count:     .res 1
new_multi:      .res 1                  ; the open group's bits; here, those that are not usual
new_expand_y:   .res 1
new_expand_x:   .res 1
new_behind:     .res 1
pair_lines:     .res 1                  ; ENTRY_LINES while a pair is being given its place
next_modal:     .res 1                  ; bit 7: the groups after the open one are modal
MODE_STATE_SIZE = * - tall_count        ; all are 0 between builds

layer_flags = sprite                    ; which is not needed once the entry has been copied

.code

; Gives expanded sprites their true lines back from the stack, and ends the build.
finish_modal:
        ldx built
        lda rare_start
        sta list_rare,x
@tall:  dec tall_count
        bmi reset_modes
        pla
        tax
        pla
        sta list_y,x
        jmp @tall
reset_modes:
        lda #NEVER
        sta modal_start
        sta rare_start
        sta entry_limit
        lda #0
        ldx #MODE_STATE_SIZE
:       sta tall_count - 1,x
        dex
        bne :-
        lda #CP_SPRITE_X_HIGH + 1
        sta modal_flags
        lda #<START_LINES
        jsr set_start_lines
        jmp publish

set_start_lines:
        sta start_lines
        clc
        adc #<(FULL_LINES - 1)
        sta roomy_lines
        rts

; Stores the modes of the group at index Y, which leaves the slots A alone.
close_modes:
        sta group_keep,y
        eor #$ff
        and usual_multi
        eor new_multi
        sta group_multi,y
        cpy #NEVER
rare_start = * - 1
        bcc @done
        lda new_expand_y
        sta group_expand_y,y
        lda new_expand_x
        sta group_expand_x,y
        lda new_behind
        sta group_behind,y
        lda #0
        sta new_expand_y
        sta new_expand_x
        sta new_behind
@done:  lda #0
        sta new_multi
        lda group_keep,y
        jmp close_x_high

; Entry X is the first unusual one. The open group starts as late as it can, and may leave no time
; for another. So unless that would cost a sprite above, it is built again as a modal one.
turn_modal:
        dec next_modal
        lda #0
        sta modal_flags
        lda #<(START_LINES + MODE_LINES)
        jsr set_start_lines
        lda built
        adc #CP_SPRITES
        sta entry_limit
        ldy first
        tya
        cpy built
        beq @from                       ; in the border there is time to spare
        lda cp_sprite_dropped           ; the cursor cannot go back over those
        bne @from_here
        lda list_y,y
        sbc list_y - SLOTS,y
        cmp #<(HEIGHT + 1 + START_LINES + MODE_LINES + FULL_LINES)
        bcc @from_here
        ldx first
        lda x_high                      ; so that closing the group before it again changes nothing
        sta new_x_high
        lda #0
        sta joins_up_to
@back:  dey
        cpy built
        beq @reopen
        lda list_color - 1,y
        bpl @back
@reopen:
        sty first
@from_here:
        txa
@from:  sta modal_start
        ldy built
        sta list_modal,y
        jmp fetch

; Finds a modal group for sprite Y, or drops it.
admit_modal:
        bit next_modal
        bpl turn_modal
        sty sprite
        lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY
        beq @one
        lda #ENTRY_LINES
        sta pair_lines
        lda list_y + 1 - SLOTS,x
        cmp list_y - SLOTS,x
        bcs :+
@one:   lda list_y - SLOTS,x
:       jmp admit

; Gives entry X the flags in A. An expanded sprite holds its slot as one that starts lower would.
.macro finish_layer
        jsr set_modes
        bvc :+
        lda list_y,x
        pha
        txa
        pha
        jsr lengthen
:
.endmacro

; Completes entry X, which has been copied, and the next too for a pair.
has_modes:
        lda first
        cmp modal_start
        bcc admit_modal
        lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY
        beq base_last
        lsr pair_lines                  ; not 0 if both slots have been checked
        bcs pair_fits
.if ENTRY_LINES > 1
        bne pair_fits
.endif
        lda joins_up_to
        cmp list_y + 1 - SLOTS,x
        bcc admit_modal
pair_fits:
.if ENTRY_LINES > 1
        lsr pair_lines
.endif
        lda cursor                      ; the peek is not used from here on
        bne :+
        dec cursor + 1
:       dec cursor
        lda list_x,x
        sta list_x + 1,x
        lda list_y,x
        sta list_y + 1,x
        get_slot_bit                    ; the overlay goes into the lower slot, which is in front
        bmi base_first
        lda list_pointer,x
        sta list_pointer + 1,x
        lda list_color,x
        sta list_color + 1,x
        jsr take_overlay
        finish_layer
        inx
base_last:
        lda cp_sprite_flags,y
last_layer:
        finish_layer
        jmp next
base_first:
        lda cp_sprite_flags,y
        finish_layer
        inx
        jsr take_overlay
        jmp last_layer

lengthen:
        inc tall_count
        lda list_y,x
        clc
        adc #HEIGHT
        bcc :+
        lda #$ff
:       sta list_y,x
        rts

; Makes entry X the overlay of sprite Y, and returns its flags.
take_overlay:
        lda cp_sprite_overlay,y
        sta list_pointer,x
        lda cp_sprite_color,y
        lsr
        lsr
        lsr
        lsr
        sta list_color,x
        lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY_MULTI
        beq :+
        lda #CP_SPRITE_MULTI
:       eor cp_sprite_flags,y
        and #CP_SPRITE_MULTI
        eor cp_sprite_flags,y
        rts

.macro set_bit bits
        get_slot_bit
        ora bits
        sta bits
.endmacro

; Gives entry X the flags in A. Returns CP_SPRITE_EXPAND_Y in V.
set_modes:
        sta layer_flags
        eor usual_mode
        bpl :+
        set_bit new_multi
:       lda layer_flags
        lsr
        bcc :+
        set_bit new_x_high
:       lda #RARE_MODES
        bit layer_flags
        bne :+
        rts
:       bvc :+
        set_bit new_expand_y
:       lda layer_flags
        and #CP_SPRITE_EXPAND_X
        beq :+
        set_bit new_expand_x
:       lda layer_flags
        and #CP_SPRITE_BEHIND
        beq :+
        set_bit new_behind
:       lda rare_start
        bpl :+
        lda first
        sta rare_start
:       rts
