; Unpacks an `lz` stream with little code.
; Cycles: about 51 a byte

        .include "decrunch/lz-small.inc"
