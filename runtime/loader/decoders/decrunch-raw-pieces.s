; The loader's raw decoder, for a stream that arrives in pieces.

PIECES = 1
        .include "decrunch/raw.inc"
