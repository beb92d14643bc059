; Random numbers for cc65.

.include "cp_random.inc"
.include "c/wrap.inc"

as_they_are cp_random_seed, cp_random_state

.code

byte_function cp_random
