; Installs the KERNAL loader.

FAST = 0
        .include "install.inc"
