; Unpacks a `max` stream.
; Cycles: about 41 a byte

        .include "decrunch/max.inc"
