; Runs the compact multiplexer under the raster dispatcher.
; Cycles: counted with mux-compact

.include "hardware.inc"
.include "cp_sprites.inc"

COMPACT    = 1
NO_LINE    = $ff
RASTER_IRQ = $01

.import cp_mux_compact_load_first, cp_mux_compact_load_group
load_group = cp_mux_compact_load_group

.bss
save_a: .res 1
save_x: .res 1
save_y: .res 1

.code

; cp_mux_compact_frame: as cp_mux_frame.
cp_mux_compact_frame:
frame:  jsr cp_mux_compact_load_first
        ; falls through

.include "sprites/mux-raster.inc"
