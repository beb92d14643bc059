; The boot file of a disk that has only the KERNAL loader.

TRY_FAST = 0
        .include "boot.inc"
