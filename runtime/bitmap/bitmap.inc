; What the bitmap modules share among themselves.

        .include "cp_bitmap.inc"

        .globalzp cp_bitmap_cell, cp_bitmap_other
        .global cp_bitmap_page, cp_bitmap_screen_page, cp_bitmap_mode
        .global cp_bitmap_pattern, cp_bitmap_replaces, cp_bitmap_masks, cp_bitmap_patterns
        .global cp_bitmap_locate, cp_bitmap_dot, cp_bitmap_is_hidden, cp_bitmap_take_point
        .global cp_bitmap_span, cp_dot_x, cp_dot_y, cp_span_end

; An index into cp_bitmap_masks is a pixel's place in its byte, plus this in multicolour. Each
; mode's masks end with a 0.
MULTICOLOR_MASKS = 9

; Draws with the pen where the mask in `mask`, which may be indexed by `index`, has its bits set.
.macro paint mask, index
        lda (cp_bitmap_cell),y
        and cp_bitmap_replaces
        eor cp_bitmap_pattern
  .ifblank index
        and mask
  .else
        and mask,index
  .endif
        eor (cp_bitmap_cell),y
        sta (cp_bitmap_cell),y
.endmacro

; Turns the pixel value in A into a byte of such pixels. Clobbers X.
.macro pattern_of_value
        tax
        beq :+
        bit cp_bitmap_mode
        bmi :+
        ldx #3
:       lda cp_bitmap_patterns,x
.endmacro

; These work on words, and clobber A.
.macro move to, from
        lda from
        sta to
        lda from+1
        sta to+1
.endmacro

.macro add to, left, right
        clc
        lda left
        adc right
        sta to
        lda left+1
        adc right+1
        sta to+1
.endmacro

.macro subtract to, left, right
        sec
        lda left
        sbc right
        sta to
        lda left+1
        sbc right+1
        sta to+1
.endmacro

; Sets N if left < right. Coordinates are small enough for the difference not to overflow.
.macro compare left, right
        lda left
        cmp right
        lda left+1
        sbc right+1
.endmacro

.macro increment word
        inc word
        bne :+
        inc word+1
:
.endmacro

.macro decrement word
        lda word
        bne :+
        dec word+1
:       dec word
.endmacro

; Steps cp_bitmap_cell to the cell on its right.
.macro next_cell
        clc
        lda cp_bitmap_cell
        adc #8
        sta cp_bitmap_cell
        bcc :+
        inc cp_bitmap_cell+1
:
.endmacro
