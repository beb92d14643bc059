; The viewer of a list with one thing to show.
STEPS = 0
        .include "view/viewer.inc"
