; The raster interrupt dispatcher for cc65.

.include "cp_raster.inc"

.export _cp_raster_install := cp_raster_install
.export _cp_raster_remove := cp_raster_remove
.export _cp_raster_wait := cp_raster_wait
.export _cp_raster_frames := cp_raster_frames
