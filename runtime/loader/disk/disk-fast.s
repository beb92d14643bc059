; The fastloader, for a game that loads.

ONCE = 0
        .include "fast.inc"
