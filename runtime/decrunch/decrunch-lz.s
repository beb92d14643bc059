; Unpacks an `lz` stream.
; Cycles: about 31 a byte

        .include "decrunch/lz.inc"
