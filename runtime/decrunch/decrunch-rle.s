; Unpacks an `rle` stream.
; Cycles: 11 a byte in runs, 23 outside them

        .include "decrunch/rle.inc"
