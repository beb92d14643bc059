; The SID's noise for cc65.

.include "cp_random.inc"
.include "c/wrap.inc"

as_they_are cp_noise_start, cp_noise_seed

.code

byte_function cp_noise
