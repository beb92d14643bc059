; The code that loads the hardware sprites, and the interrupts that enter it directly.

.zeropage
save_a: .res 1
save_x: .res 1
round:  .res 1                          ; index of the entry in the first slot

.bss
resume: .res 1                          ; low byte of the next slot's entrance

; Each slot has code of its own, which falls into the next slot's until its entry ends the group.
; Y is written last, so a sprite that other code makes late is missing rather than wrong.
.macro load_slot slot
.ident(.sprintf("slot_%d", slot)):
        lda list_x + slot - RESERVED,x
        sta VIC_SPRITE_X + 2 * slot
        lda list_pointer + slot - RESERVED,x
        sta $ff00 + <SPRITE_POINTERS + slot
.ident(.sprintf("page_%d", slot)) = * - 1
        lda list_color + slot - RESERVED,x
        sta VIC_SPRITE_COLOR + slot
        bmi .ident(.sprintf("last_%d", slot))
        lda list_y + slot - RESERVED,x
        sta VIC_SPRITE_Y + 2 * slot
.endmacro

.macro next_round
        txa
        axs #<-SLOTS                    ; adds, whatever the decimal flag says
        stx round
.endmacro

; Ends a group with A = the next one's line and X = the low byte of its entrance.
.macro finish_slot slot
.ident(.sprintf("last_%d", slot)):
        lda list_y + slot - RESERVED,x
        sta VIC_SPRITE_Y + 2 * slot
.if slot = 7
        next_round
        lda group_line,x
        ldx #<first_entrance
.else
        lda group_line + slot + 1 - RESERVED,x
        ldx #<(entrance_0 + (slot + 1) * ENTRANCE_SIZE)
.endif
.if slot > 0
        jmp leave
.endif
.endmacro

; The quickest way in, for frames with no modal group and no reserved sprite. The entrances share
; a page, and their addresses are odd, so that the low byte also acknowledges the interrupt.
.segment "ALIGNED"
.align 256
.repeat 8, slot
        .byte <(slot - RESERVED)
.ident(.sprintf("entrance_%d", slot)):
        sta save_a
        stx save_x
        ldx round
        lda group_x_high + slot,x
        sta VIC_SPRITE_X_HIGH
        jmp .ident(.sprintf("slot_%d", slot))
.endrepeat
ENTRANCE_SIZE = entrance_1 - entrance_0
entrance_page = entrance_0 - 1
entrance_slot = entrance_page - 1       ; indexed by an entrance's low byte
entrance_jump = entrance_0 + ENTRANCE_SIZE - 4
first_entrance = entrance_0 + RESERVED * ENTRANCE_SIZE

        finish_slot 0
leave:  stx IRQ_VECTOR                  ; an RTS, unless the entrances are in use
        cmp cp_raster_limit
        bcs @hand_back
        stx VIC_IRQ_STATUS
        sta VIC_RASTER                  ; if that is the current line, the interrupt comes at once
        cmp VIC_RASTER
        lda save_a
        ldx save_x
        bcc @late
        rti
@late:  jmp (IRQ_VECTOR)
@hand_back:
        stx cp_raster_guest_vector
        jmp hand_back
.repeat 3, i
        finish_slot (1 + i)
.endrepeat
.repeat 8, slot
        load_slot slot
.endrepeat
        next_round
        jmp first_slot
.repeat 4, i
        finish_slot (4 + i)
.endrepeat
first_slot = slot_0 + RESERVED * (slot_1 - slot_0)
