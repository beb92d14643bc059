; Unpacks a `dense` stream.
; Cycles: about 280 a byte

SMALL = 0
        .include "decrunch/dense.inc"
