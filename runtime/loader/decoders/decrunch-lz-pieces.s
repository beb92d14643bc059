; The loader's lz decoder, for a stream that arrives in pieces.

PIECES = 1
        .include "decrunch/lz.inc"
