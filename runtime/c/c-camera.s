; The camera for cc65.

.include "cp_scroll.inc"

.export _cp_camera_follow := cp_camera_follow
.export _cp_camera_center := cp_camera_center
.export _cp_camera_x := cp_camera_x
.export _cp_camera_y := cp_camera_y
.export _cp_camera_left := cp_camera_left
.export _cp_camera_top := cp_camera_top
.export _cp_camera_right := cp_camera_right
.export _cp_camera_bottom := cp_camera_bottom
