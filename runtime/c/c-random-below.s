; Random numbers in a range for cc65.

.include "cp_random.inc"
.include "c/wrap.inc"

.code

byte_function cp_random_below
