; Unpacks a `dense` stream with little code.
; Cycles: about 830 a byte

SMALL = 1
        .include "decrunch/dense.inc"
