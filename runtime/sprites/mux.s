; Sprite multiplexer for 32 sprites, with the raster dispatcher or the game's own interrupts.
; Cycles: 5,119 a frame for 24 sprites, 7,538 for 32

COMPACT = 0
.define PREFIX "cp_mux_"

.include "sprites/mux-layout.inc"
.include "sprites/mux-build.inc"
.include "sprites/mux-show.inc"

.export cp_mux_build = build

OPCODE_RTS = $60
OPCODE_STX = $8e

.zeropage
save_a: .res 1
save_x: .res 1
round:  .res 1                          ; index of the entry in the first slot

.bss
resume: .res 1                          ; low byte of the next slot's entrance

.code
.include "sprites/mux-rise.inc"

SORT_STRIDE = 8

; A = the line of the sprite before place X + n. Leaves that of the last of the two.
.macro check_place n
        ldy cp_mux_order + n,x
        cmp cp_sprite_y,y
        bcs .ident(.sprintf("mend_%d", n))
.ident(.sprintf("mended_%d", n)):
        lda cp_sprite_y,y
.endmacro

; Most sprites that are out of order have passed just one other.
.macro mend_place n
        .local swap, done
.ident(.sprintf("mend_%d", n)):
        bne swap
        tya
        cmp cp_mux_order + n - 1,x
        bcs .ident(.sprintf("mended_%d", n))
swap:   lda cp_mux_order + n - 1,x
        sta cp_mux_order + n,x
        tya
        sta cp_mux_order + n - 1,x
        lda cp_sprite_y,y
        ldy cp_mux_order + n - 2,x
        clc
        sbc cp_sprite_y,y
        bcs done
        ldy #<(n - 1)
        jsr rise_within
done:   ldy cp_mux_order + n,x
        bpl .ident(.sprintf("mended_%d", n))
.endmacro

; Lets the sprite at place X + Y rise. Keeps X.
rise_within:
        stx @kept + 1
        tya
        clc
        adc @kept + 1
        tax
        jsr rise
@kept:  ldx #0
        rts

; cp_mux_update: sort the sprite table and prepare it for the next frame. Main program only.
; The sort mends last frame's order, so it suits sprites that move smoothly.
; Outputs:  cp_sprite_dropped, cp_sprite_pending
; Clobbers: A, X, Y
cp_mux_update:
        ldx #0
        ldy cp_mux_order
        bpl mended_0

; The checks are in two halves, each within a branch's reach of its mends.
        mend_place 0
        mend_place 1
sort:   check_place 0
        check_place 1
        check_place 2
        check_place 3
        jmp second_half
        mend_place 2
        mend_place 3
        mend_place 4
        mend_place 5
second_half:
        check_place 4
        check_place 5
        check_place 6
        check_place 7
        tay
        txa
        axs #<-SORT_STRIDE
        cpx cp_sprite_count
        bcs sorted
        tya
        jmp sort
        mend_place 6
        mend_place 7
sorted: jmp build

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
        ldx #<(entrance_0 + RESERVED * ENTRANCE_SIZE)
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
entrance_slot = entrance_page - 1       ; these two are indexed by an entrance's low byte
entrance_goal = entrance_page + ENTRANCE_SIZE - 3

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

.code

load_first_group:
        lda #OPCODE_RTS
        sta leave
        lda cp_sprite_pointer_page
.repeat 8, slot
        sta .ident(.sprintf("page_%d", slot))
.endrepeat
        stx round
        set_x_high
        set_mode_registers
        jsr first_slot
        stx resume
        rts

; Keeps Y.
load_group:
        ldx resume
        lda entrance_goal,x
        sta @load + 1
        lda entrance_goal + 1,x
        sta @load + 2
        lda entrance_slot,x
        cld
        clc
        adc round
        tax
        set_x_high
        cpx modal_from
        bcs @modes
@go:    ldx round
@load:  jsr $ffff
        stx resume
        rts
@modes: set_mode_registers
        jmp @go

; cp_mux_frame: start a frame, from a handler of the raster dispatcher between lines 251 and 0.
; Inputs:   cp_sprite_pointer_page; I set
; Clobbers: A, X, Y
cp_mux_frame:
frame:  jsr load_first
        ldx modal_from
        cpx #<(NO_LINE * (RESERVED = 0) + (NO_LINE - 1) * (RESERVED <> 0))
        bne start_any_groups
        ldx #OPCODE_STX
        stx leave
        ldx resume
        ldy #>entrance_page
        jmp start_groups

.include "sprites/mux-raster.inc"
