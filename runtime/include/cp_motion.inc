; Changes an actor's speed and position. See docs/runtime/motion.md.

.ifndef CP_CONTACT_LEFT

CP_CONTACT_LEFT    = $01
CP_CONTACT_RIGHT   = $02
CP_CONTACT_CEILING = $04
CP_CONTACT_FLOOR   = $08

.global cp_motion_accelerate_x, cp_motion_accelerate_y, cp_motion_friction_x, cp_motion_friction_y
.global cp_motion_fall, cp_motion_gravity, cp_motion_max_fall
.global cp_motion_move, cp_motion_bounce_x, cp_motion_bounce_y
.global cp_motion_confine, cp_motion_left, cp_motion_top, cp_motion_right, cp_motion_bottom

.endif
