; Installs the fastloader.

FAST = 1
        .include "install.inc"
