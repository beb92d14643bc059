; Finds the actors of some categories that overlap a box, in view or not.
; Cycles: 1,975 for 24 actors

.include "cp_sprites.inc"
.include "cp_actors.inc"
.include "cp_collide.inc"
.include "kit/kit.inc"

high = cp_kit_scratch

.bss
cp_overlap_x:      .res 2               ; in pixels of the map
cp_overlap_y:      .res 2
cp_overlap_width:  .res 1
cp_overlap_height: .res 1
cp_overlap_mask:   .res 1
asker:             .res 1               ; the actor that is left out

; Returns the pixel where the box of actor X starts, in A (low) and `high`.
.macro box_start axis
        lda actor_array "", axis, "_high",x
        sta high
        lda actor_array "", axis, "_low",x
.repeat 4
        lsr high
        ror
.endrepeat
        clc
        adc actor_array "box_", axis, "",x
        bcc :+
        inc high
:
.endmacro

; Goes to `apart` unless the two boxes share a pixel on an axis. Positions wrap at 4,096.
.macro compare axis, start, length, extent, apart
        .local starts_before, shared
        box_start axis
        sec
        sbc start
        tay
        lda high
        sbc start + 1
        and #>4095
        bne starts_before
        cpy length
        bcc shared
        bcs apart
starts_before:
        cmp #>4095
        bne apart
        tya
        clc
        adc extent,x
        bcc apart
        beq apart
shared:
.endmacro

.code

; cp_overlap_actor: as cp_overlap_first, for the box and mask of actor X, which is left out.
cp_overlap_actor:
        box_start "x"
        sta cp_overlap_x
        lda high
        sta cp_overlap_x + 1
        box_start "y"
        sta cp_overlap_y
        lda high
        sta cp_overlap_y + 1
        lda cp_actor_box_width,x
        sta cp_overlap_width
        lda cp_actor_box_height,x
        sta cp_overlap_height
        lda cp_actor_mask,x
        sta cp_overlap_mask
        jmp start

; cp_overlap_first: find the last actor that has a category in the mask and overlaps the box.
; Inputs:   cp_overlap_x, _y, _width, _height and _mask
; Outputs:  X = the actor and C clear, or C set if there is none
; Clobbers: A, Y
cp_overlap_first:
        ldx #$ff
start:  stx asker
        ldx cp_sprite_count
        lda cp_overlap_width
        beq none
        lda cp_overlap_height
        bne cp_overlap_next
none:   ldx #$ff
        sec
        rts

; cp_overlap_next: the same for the actors before X.
cp_overlap_next:
        dex
        bmi none
        lda cp_actor_category,x
        and cp_overlap_mask
        beq cp_overlap_next
        lda cp_actor_kind,x
        beq cp_overlap_next
        compare "x", cp_overlap_x, cp_overlap_width, cp_actor_box_width, cp_overlap_next
        jmp rows
apart:  jmp cp_overlap_next
rows:   compare "y", cp_overlap_y, cp_overlap_height, cp_actor_box_height, apart
        lda cp_actor_box_width,x
        beq apart
        lda cp_actor_box_height,x
        beq apart
        cpx asker
        beq apart
        clc
        rts
