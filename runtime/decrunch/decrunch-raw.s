; Copies the bytes of a `raw` stream.
; Cycles: 14 a byte

        .include "decrunch/raw.inc"
