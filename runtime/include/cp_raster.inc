; Raster interrupts and video timing. See docs/runtime/raster.md.

.ifndef CP_RASTER_END

CP_RASTER_END = $ffff

.global cp_video_detect, cp_video_tick, cp_video_ntsc, cp_video_last_line, cp_video_ticked
.global cp_raster_install, cp_raster_install_kernal, cp_raster_install_chained
.global cp_raster_remove, cp_raster_wait, cp_raster_frames
.global cp_raster_guest, cp_raster_guest_vector, cp_raster_limit
.global cp_raster_guest_start, cp_raster_guest_end

.endif
