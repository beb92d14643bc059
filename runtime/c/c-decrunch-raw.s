; cp_decrunch_raw for cc65.

.include "c/decrunch.inc"

c_decoder cp_decrunch_raw
