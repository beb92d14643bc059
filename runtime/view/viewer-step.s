; One step of the viewer of a list with several things to show.
STEPS = 1
        .include "view/viewer.inc"
