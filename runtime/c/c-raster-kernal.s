; The dispatcher at $0314 for cc65.

.include "cp_raster.inc"

.export _cp_raster_install_kernal := cp_raster_install_kernal
.export _cp_raster_install_chained := cp_raster_install_chained
