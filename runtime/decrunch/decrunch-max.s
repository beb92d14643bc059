; Unpacks a `max` stream.
; Cycles: about 42 a byte

        .include "decrunch/max.inc"
