; Unpacks a `dense` stream with little code.
; Cycles: about N a byte

SMALL = 1
        .include "decrunch/dense.inc"
