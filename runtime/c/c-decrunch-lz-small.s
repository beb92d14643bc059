; cp_decrunch_lz_small for cc65.

.include "c/decrunch.inc"

c_decoder cp_decrunch_lz_small
