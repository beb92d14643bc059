; Unpacks a `fast` stream.
; Cycles: about 18 a byte

        .include "decrunch/fast.inc"
