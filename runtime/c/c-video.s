; Video timing for cc65.

.include "cp_raster.inc"

.export _cp_video_ntsc := cp_video_ntsc
.export _cp_video_ticked := cp_video_ticked
.export _cp_video_detect, _cp_video_tick

.code
_cp_video_detect:
        jsr cp_video_detect
        ldx #0
        rts

_cp_video_tick:
        ldx #0
        jmp cp_video_tick
