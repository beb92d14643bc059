; The fastloader, for a game that only boots.

ONCE = 1
        .include "fast.inc"
