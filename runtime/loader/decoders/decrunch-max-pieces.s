; The loader's max decoder, for a stream that arrives in pieces.

PIECES = 1
        .include "decrunch/max.inc"
