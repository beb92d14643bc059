; The loader's dense decoder, for a stream that arrives in pieces.

PIECES = 1
SMALL = 0
        .include "decrunch/dense.inc"
