; The loader's small dense decoder, for a stream that arrives in pieces.

PIECES = 1
SMALL = 1
        .include "decrunch/dense.inc"
