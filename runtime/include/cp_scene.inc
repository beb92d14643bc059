; Scenes that load their group. See docs/runtime/kit.md.

.ifndef CP_NO_SCENE

CP_NO_SCENE = $ff
CP_NO_GROUP = $ffff

.global cp_scene_init, cp_scene_init_resident, cp_scene_go, cp_scene_update
.global cp_scene_current, cp_scene_part, cp_scene_next

.endif
