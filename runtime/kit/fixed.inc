; What the fixed-point modules share. They work on magnitudes, and put the sign back last.

.include "cp_fixed.inc"
.include "kit/kit.inc"

.global cp_fixed_split, cp_fixed_split_operand, cp_fixed_join, cp_fixed_overflow, cp_fixed_times

first  = cp_kit_scratch                 ; the magnitude of A, X
second = cp_kit_scratch + 2             ; that of cp_fixed_operand
sum    = cp_kit_scratch + 4
below  = cp_kit_scratch + 6             ; the byte of a product below `sum`
sign   = cp_kit_scratch + 7             ; of the result, in bit 7
