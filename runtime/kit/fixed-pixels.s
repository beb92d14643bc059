; Converts between pixels and 12.4 positions.
; Cycles: 40

.include "cp_fixed.inc"
.include "kit/kit.inc"

other = cp_kit_scratch

.code

; cp_fixed_from_pixels, cp_fixed_to_pixels: A, X = low and high byte, in and out. Keep Y.
cp_fixed_from_pixels:
        stx other
.repeat 4
        asl
        rol other
.endrepeat
        ldx other
        rts

cp_fixed_to_pixels:
        stx other
.repeat 4
        lsr other
        ror
.endrepeat
        ldx other
        rts
