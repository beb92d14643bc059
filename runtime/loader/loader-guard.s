; The interrupt guard, for media that never show a ROM.

ROM = 0
        .include "guard.inc"
