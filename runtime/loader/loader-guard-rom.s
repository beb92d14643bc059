; The interrupt guard, for media that read a cartridge or call the KERNAL.

ROM = 1
        .include "guard.inc"
