; Converts between pixels and tiles of the current map.
; Cycles: up to 96 for tiles of 2x2

.include "cp_fixed.inc"
.include "cp_map.inc"
.include "kit/kit.inc"

value = cp_kit_scratch
size  = cp_kit_scratch + 2

.code

; cp_tile_to_pixel_x, _y: A, X = low and high byte of a column or row of tiles, and then of its
; first pixel. Clobbers Y.
cp_tile_to_pixel_x:
        ldy cp_map_tile_width
        bne to_pixel
cp_tile_to_pixel_y:
        ldy cp_map_tile_height
to_pixel:
        stx value + 1
.repeat 3
        asl
        rol value + 1
.endrepeat
        sta value
        ldx value + 1
        jmp @count
@add:   clc
        adc value
        pha
        txa
        adc value + 1
        tax
        pla
@count: dey
        bne @add
        rts

; cp_pixel_to_tile_x, _y: A, X = low and high byte of a pixel, and then of its column or row of
; tiles. Y = the pixel within the tile.
cp_pixel_to_tile_x:
        ldy cp_map_tile_width
        bne to_tile
cp_pixel_to_tile_y:
        ldy cp_map_tile_height
to_tile:
        sta value
        stx value + 1
        tya
        asl
        asl
        asl
        sta size
        ldx shifts - 1,y
        beq @divide
        sbc #0                          ; C is clear
        and value
        tay
        lda value
@shift: lsr value + 1
        ror
        dex
        bne @shift
        ldx value + 1
        rts

@divide:
        txa
        ldy #16
@bit:   asl value
        rol value + 1
        rol
        cmp size
        bcc :+
        sbc size
        inc value
:       dey
        bne @bit
        tay
        lda value
        ldx value + 1
        rts

.rodata
shifts: .byte 3, 4, 0, 5, 0, 0, 0, 6    ; by tile size; 0 where it is no power of two
