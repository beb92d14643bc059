; Sprite multiplexer for 32 sprites, with the raster dispatcher or the game's own interrupts.
; Cycles: 4,660 a frame for 24 sprites, 6,787 for 32

COMPACT = 0
.define PREFIX "cp_mux_"

.include "opcodes.inc"
.include "sprites/mux-layout.inc"
.include "sprites/mux-slots.inc"
.include "sprites/mux-build.inc"
.include "sprites/mux-show.inc"

.export cp_mux_build = build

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

; Makes the slots' code a subroutine that starts at the list at index X.
rewind: lda #OPCODE_RTS
        sta leave
        lda cp_sprite_pointer_page
.repeat 8, slot
        sta .ident(.sprintf("page_%d", slot))
.endrepeat
        stx round
        rts

load_first_group:
        jsr rewind
        lda #<first_entrance
        sta resume
        ; falls through

; Keeps Y.
load_group:
        lax resume
        ora #<(entrance_jump - entrance_0)
        sta load_slots + 1
        lda entrance_slot,x
        cld
        clc
        adc round
        tax
        set_x_high
        set_modes_if_modal
        ldx round
load_slots:
        jsr entrance_jump
        stx resume
        rts

; cp_mux_frame: start a frame, from a handler of the raster dispatcher between lines 251 and 0.
; Inputs:   cp_sprite_pointer_page; I set
; Clobbers: A, X, Y
cp_mux_frame:
frame:  take_newest
        lda list_modal,x
        and list_slots,x
        cmp #$ff
        bne @any
        sta VIC_SPRITE_ENABLE           ; all eight, and none is unusual
        lda group_x_high,x
        sta VIC_SPRITE_X_HIGH
        lda usual_multi
        sta VIC_SPRITE_MULTI
        lda #0
        sta VIC_SPRITE_EXPAND_Y
        sta VIC_SPRITE_EXPAND_X
        sta VIC_SPRITE_BEHIND
        jsr rewind
        jsr first_slot
        ldy #OPCODE_STX
        sty leave
        ldy #>entrance_page
        cmp #NO_LINE
        beq no_groups
        jmp cp_raster_guest_start
@any:   jsr load_taken
        ; falls through

.include "sprites/mux-raster.inc"
