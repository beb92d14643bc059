; Followers of trajectories. See docs/runtime/traj.md.

.ifndef CP_TRAJ_MAX

CP_TRAJ_MAX         = 32

CP_TRAJ_LOOP        = $01
CP_TRAJ_PING_PONG   = $02
CP_TRAJ_REVERSE     = $04
CP_TRAJ_MIRROR_Y    = $40
CP_TRAJ_MIRROR_X    = $80

.global cp_traj_init, cp_traj_start, cp_traj_update
.global cp_traj_x_low, cp_traj_x_high, cp_traj_y_low, cp_traj_y_high
.global cp_traj_options, cp_traj_moving, cp_traj_event

.endif
