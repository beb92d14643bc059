; Scenes that load for cc65.

.include "cp_scene.inc"
.include "c/wrap.inc"

as_they_are cp_scene_init
