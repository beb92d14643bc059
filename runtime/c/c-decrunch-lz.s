; cp_decrunch_lz for cc65.

.include "c/decrunch.inc"

c_decoder cp_decrunch_lz
