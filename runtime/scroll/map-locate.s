; Finds the tile and the material at a pixel of the current map.
; Cycles: 385 for tiles of 4x4

.include "scroll/map-tables.inc"

.zeropage
cp_map_cell:    .res 2                  ; the address of the tile's id in the map plane

.bss
cp_map_x:       .res 2                  ; a pixel; the caller sets it, and nothing here changes it
cp_map_y:       .res 2
cp_map_tile_x:  .res 2                  ; the tile that holds it
cp_map_tile_y:  .res 2
cp_map_sub_x:   .res 2                  ; the character within that tile, a byte each
cp_map_sub_y:   .res 1

quotient_high = cp_map_pointer
divisor       = cp_map_pointer + 1

.code

; cp_map_material: the material at a pixel.
; Inputs:   cp_map_x, cp_map_y
; Outputs:  C set if the pixel is outside the map; else A = the material (0 if the map has none)
;           and what cp_map_locate sets
; Clobbers: A, X, Y. Main program only.
cp_map_material:
        jsr cp_map_tile
        bcs @done
        tay
        lda cp_map_materials + 1
        beq @done
        sta cp_map_pointer + 1
        lda cp_map_materials
        sta cp_map_pointer
        lda (cp_map_pointer),y
@done:  rts

; cp_map_tile: as cp_map_material, but A = the tile's id.
cp_map_tile:
        jsr cp_map_locate
        bcs :+
        lda (cp_map_cell),y
:       rts

; cp_map_locate: find the tile at a pixel.
; Inputs:   cp_map_x, cp_map_y
; Outputs:  C set if the pixel is outside the map; else cp_map_cell, cp_map_tile_x and _y,
;           cp_map_sub_x and _y, Y = 0
; Clobbers: A, X, Y. Main program only.
; Cycles:   least for tiles of 1, 2, 4 or 8 characters; the others take a long division
cp_map_locate:
        ldx #AXIS_X
        ldy cp_map_tile_width
        jsr divide
        bcs @done
        ldx #AXIS_Y
        ldy cp_map_tile_height
        jsr divide
        bcs @done
        lda cp_map_tile_y
        asl
        rol quotient_high
        adc cp_map_info
        tay
        lda quotient_high
        adc cp_map_info + 1
        sta cp_map_pointer + 1
        sty cp_map_pointer
        ldy #INFO_HEAD_SIZE
        lda (cp_map_pointer),y
        adc cp_map_tile_x
        sta cp_map_cell
        iny
        lda (cp_map_pointer),y
        adc cp_map_tile_x + 1
        sta cp_map_cell + 1
        ldy #0
@done:  rts

; Splits the pixel on axis X into tile and character, for tiles of Y characters. Sets C if the
; tile is past the map's end.
divide: lda cp_map_x + 1,x
        sta quotient_high
        lda cp_map_x,x
        .repeat 3
        lsr quotient_high
        ror
        .endrepeat
        sta cp_map_tile_x,x
        and masks - 1,y
        sta cp_map_sub_x,x
        lda shifts - 1,y
        bmi @long
        tay
        lda cp_map_tile_x,x
        jmp @count
@shift: lsr quotient_high
        ror
@count: dey
        bpl @shift
        sta cp_map_tile_x,x
@check: cmp cp_map_width,x
        lda quotient_high
        sta cp_map_tile_x + 1,x
        sbc cp_map_width + 1,x
        rts

@long:  sty divisor
        ldy #16
        lda #0
@bit:   asl cp_map_tile_x,x
        rol quotient_high
        rol
        cmp divisor
        bcc :+
        sbc divisor
        inc cp_map_tile_x,x
:       dey
        bne @bit
        sta cp_map_sub_x,x
        lda cp_map_tile_x,x
        jmp @check

.rodata
; By tile size; $ff where it is no power of two.
shifts: .byte 0, 1, $ff, 2, $ff, $ff, $ff, 3
masks:  .byte 0, 1, $ff, 3, $ff, $ff, $ff, 7
