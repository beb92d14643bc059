; The loader's fast decoder, for a stream that arrives in pieces.

PIECES = 1
        .include "decrunch/fast.inc"
