; The core of a loader that stays for the game to call.

RESIDENT = 1
        .include "core.inc"
