; cp_decrunch_dense for cc65.

.include "c/decrunch.inc"

c_decoder cp_decrunch_dense
