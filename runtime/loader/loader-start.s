; Loads what is in memory at the start, and starts the game.

LOADS = 1
        .include "start.inc"
