; The loader's rle decoder, for a stream that arrives in pieces.

PIECES = 1
        .include "decrunch/rle.inc"
