; A pool of actors in parallel arrays. See docs/runtime/actors.md.

.ifndef CP_ACTOR_PAIRS

CP_ACTOR_PAIRS     = 16
CP_ACTOR_INVISIBLE = $80                ; in cp_actor_flags; the other bits are the game's

.global cp_actor_kind, cp_actor_flags
.global cp_actor_x_low, cp_actor_x_high, cp_actor_y_low, cp_actor_y_high
.global cp_actor_dx_low, cp_actor_dx_high, cp_actor_dy_low, cp_actor_dy_high
.global cp_actor_box_x, cp_actor_box_y, cp_actor_box_width, cp_actor_box_height
.global cp_actor_category, cp_actor_mask
.global cp_actor_camera_x, cp_actor_camera_y, cp_actor_at_x, cp_actor_at_y
.global cp_actor_pair_count, cp_actor_pair_first, cp_actor_pair_second

.global cp_actor_init, cp_actor_spawn, cp_actor_dress, cp_actor_place, cp_actor_play
.global cp_actor_remove, cp_actor_update, cp_actor_update_still

.global cp_actor_use_objects, cp_actor_spawn_object, cp_actor_spawn_objects
.global cp_actor_object_low, cp_actor_object_high, cp_actor_object_value, cp_actor_object_next

.endif
