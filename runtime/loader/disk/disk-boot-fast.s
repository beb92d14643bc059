; The boot file of a disk with the fastloader.

TRY_FAST = 1
        .include "boot.inc"
