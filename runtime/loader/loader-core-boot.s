; The core of a loader that only boots. It is small, so that all of it fits in $0400-$07ff.

RESIDENT = 0
        .include "core.inc"
