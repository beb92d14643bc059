; Unpacks an `lz` stream with little code.
; Cycles: about 50 a byte

        .include "decrunch/lz-small.inc"
