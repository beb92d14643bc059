; The flood fill for cc65.

.include "cp_bitmap.inc"

.import popax, cp_c_pop_point
.export _cp_bitmap_flood

.code

_cp_bitmap_flood:
        sta cp_flood_size
        stx cp_flood_size + 1
        jsr popax
        sta cp_flood_workspace
        stx cp_flood_workspace + 1
        jsr cp_c_pop_point
        jsr cp_bitmap_flood
        ldx #0
        txa
        rol a
        eor #1
        rts
