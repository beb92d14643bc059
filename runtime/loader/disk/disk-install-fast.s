; Installs the fastloader or the KERNAL loader.

FAST = 1
        .include "install.inc"
