; Unpacks an `lz` stream.
; Cycles: about 28 a byte

        .include "decrunch/lz.inc"
