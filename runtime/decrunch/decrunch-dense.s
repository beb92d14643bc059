; Unpacks a `dense` stream.
; Cycles: about N a byte

SMALL = 0
        .include "decrunch/dense.inc"
