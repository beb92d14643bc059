; Shows up to eight sprites of the table with no interrupts of its own, and reads their collisions.
; Cycles: 2,096 a frame for 8 sprites

.include "hardware.inc"
.include "opcodes.inc"
.include "cp_sprites.inc"

RESERVED  = cp_sprite_reserved
KEPT_BITS = (1 << RESERVED) - 1
SECOND    = 8                           ; index of the second set of registers
NOBODY    = $ff
REGISTER_COUNT = 6
.define REGISTERS VIC_SPRITE_X_HIGH, VIC_SPRITE_BEHIND, VIC_SPRITE_EXPAND_X, VIC_SPRITE_EXPAND_Y, VIC_SPRITE_MULTI, VIC_SPRITE_ENABLE
.assert RESERVED <= 7, lderror, "cp_sprite_reserved must leave the renderer a sprite"

.bss
cp_direct_hit_sprite:       .res 1      ; $d01e for the latest whole frame
cp_direct_hit_background:   .res 1      ; $d01f
hit_owner:      .res 8                  ; the sprite that each slot showed in that frame

slot_x:         .res 2 * 8
slot_y:         .res 2 * 8
slot_pointer:   .res 2 * 8
slot_color:     .res 2 * 8
slot_owner:     .res 2 * 8
bits:           .res 2 * 8              ; in the order of REGISTERS
shown:          .res 1
back:           .res 1
index_end:      .res 1
used_end:       .res 1                  ; the index after the last slot in use
slot_flags:     .res 2 * 8
own_slots:      .res 1

; Ends the routine at the first slot that is reserved. Y = the page of the sprite pointers.
.macro show_slot slot
        .local pointer
        .byte <((slot < RESERVED) * OPCODE_RTS + (slot >= RESERVED) * OPCODE_NOP)
        sty pointer + 2
        lda slot_pointer + slot,x
pointer:
        sta $ff00 + <SPRITE_POINTERS + slot
        lda slot_color + slot,x
        sta VIC_SPRITE_COLOR + slot
        lda slot_x + slot,x
        sta VIC_SPRITE_X + 2 * slot
        lda slot_y + slot,x
        sta VIC_SPRITE_Y + 2 * slot
.endmacro

.code

; cp_direct_init: hide all sprites. Call it before the interrupts start.
; Inputs:   A = how many sprites of the table the game uses, 1 to 32
; Clobbers: A, X, Y
cp_direct_init:
        jsr cp_sprite_init
        stx cp_direct_hit_sprite
        stx cp_direct_hit_background
        lda #SECOND
        sta shown
        jsr cp_direct_update
        lda #0
        sta shown
        sta cp_sprite_pending
        rts

; cp_direct_update: give the slots to the visible sprites, the lowest number first and in front.
; Main program only.
; Outputs:  cp_sprite_dropped, cp_sprite_pending
; Clobbers: A, X, Y
cp_direct_update:
        ldy #0
        sty cp_sprite_pending           ; from here on, `shown` cannot change
        sty cp_sprite_dropped
        lda shown
        eor #SECOND
        sta back
        ora #7
        sta index_end
        lda back
        ora #<RESERVED
        tax
@sprite:
        lda cp_sprite_y,y
        cmp cp_sprite_bottom
        bcs @next
        cmp cp_sprite_top
        bcc @next
        jsr place
@next:  iny
        cpy cp_sprite_count
        bcc @sprite
        stx used_end
        lda #NOBODY
        bne @free
@owner: sta slot_owner,x
        inx
@free:  cpx index_end
        bcc @owner
        beq @owner
        jsr gather_bits
        inc cp_sprite_pending
        rts

; Puts sprite Y into the slot at index X and steps X, or drops it.
place:  lda cp_sprite_flags,y
        and #CP_SPRITE_OVERLAY
        bne @pair
        cpx index_end
        beq @base
        bcc @base
@drop:  inc cp_sprite_dropped
        rts
@pair:  cpx index_end
        bcs @drop
        lda cp_sprite_overlay,y
        sta slot_pointer,x
        lda cp_sprite_color,y
        lsr
        lsr
        lsr
        lsr
        sta slot_color,x
        lda cp_sprite_flags,y
        asl
        pha
        and #CP_SPRITE_OVERLAY_MULTI << 1
        cmp #1
        pla
        ror
        jsr @layer
@base:  lda cp_sprite_pointer,y
        sta slot_pointer,x
        lda cp_sprite_color,y
        sta slot_color,x
        lda cp_sprite_flags,y
@layer: sta slot_flags,x
        lda cp_sprite_x,y
        sta slot_x,x
        lda cp_sprite_y,y
        sta slot_y,x
        tya
        sta slot_owner,x
        inx
        rts

; Shifts the flags of each slot in use into the registers' bytes, from the last one down.
gather_bits:
        ldx back
        lda #0
.repeat REGISTER_COUNT, i
        sta bits + i,x
.endrepeat
        ldy used_end
        bpl @more
@slot:  dey
        sec
        rol bits + 5,x
        lda slot_flags,y
        asl
        rol bits + 4,x
        asl
        rol bits + 3,x
        asl
        rol bits + 2,x
        asl
        asl
        rol bits + 1,x
        lda slot_flags,y
        lsr
        rol bits,x
@more:  cpy back
        bne @slot
        rts

; cp_direct_show: read the collisions of the frame that has ended, and set the registers for the
; next. Call it once a frame, between lines 251 and 0.
; Inputs:   cp_sprite_pointer_page
; Outputs:  cp_direct_hit_sprite, cp_direct_hit_background
; Clobbers: A, X, Y
cp_direct_show:
        lda VIC_HIT_SPRITE
        sta cp_direct_hit_sprite
        lda VIC_HIT_BACKGROUND
        sta cp_direct_hit_background
        ldx shown
.repeat 8, slot
        lda slot_owner + slot,x
        sta hit_owner + slot
.endrepeat
        lsr cp_sprite_pending
        bcc :+
        txa
        eor #SECOND
        sta shown
        tax
:
.repeat REGISTER_COUNT, i
        lda bits + i,x
        eor .mid(2 * i, 1, {REGISTERS})
        and #<~KEPT_BITS
        eor .mid(2 * i, 1, {REGISTERS})
        sta .mid(2 * i, 1, {REGISTERS})
.endrepeat
        ldy cp_sprite_pointer_page
.repeat 8, i
        show_slot (7 - i)
.endrepeat
        rts

; cp_direct_hits: what a sprite touched in the latest whole frame. The two layers of a pair always
; touch each other, so a pair reports a sprite whenever any other sprite has touched one.
; Inputs:   X = the sprite
; Outputs:  A = CP_HIT_SPRITE and CP_HIT_BACKGROUND, with Z
; Clobbers: Y. Keeps X.
cp_direct_hits:
        ldy #7
@slot:  txa
        cpy #<RESERVED
        bcc :+
        eor hit_owner,y
        eor #$ff
        cmp #$ff
:       rol own_slots
        dey
        bpl @slot
        ldy #0
        lda own_slots
        and cp_direct_hit_sprite
        beq :+
        eor cp_direct_hit_sprite
        beq :+
        iny
:       lda own_slots
        and cp_direct_hit_background
        beq :+
        iny
        iny
:       tya
        rts
