; cp_decrunch_dense_small for cc65.

.include "c/decrunch.inc"

c_decoder cp_decrunch_dense_small
