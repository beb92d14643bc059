; Moves an actor through the current map, stopping at walls and floors.
; Cycles: 1,422 for a walk, up to 2,300 at 8 pixels a frame
;
; The map is located once, at the box's corner. From there on a column or row of tiles, a "line",
; is a byte: ORIGIN for the corner's. A move looks only at the lines that its leading edge enters.

.include "cp_actors.inc"
.include "cp_collide.inc"
.include "scroll/map-tables.inc"
.include "kit/kit.inc"

ORIGIN    = 16
FAR       = 100                         ; a line that no box reaches
MAX_SPEED = 64 * 16
WORLD     = 512                         ; the characters that a position reaches
ALL_SIDES = CP_CONTACT_LEFT | CP_CONTACT_RIGHT | CP_CONTACT_CEILING | CP_CONTACT_FLOOR

rows   = cp_kit_scratch                 ; the place of line 0 in the map's table of rows
cells  = cp_kit_scratch + 2
traits = cp_kit_scratch + 4
line   = cp_kit_scratch + 5
travel = cp_kit_scratch + 6             ; whole pixels
row    = cp_kit_scratch + 7

.struct Axis
        base    .word                   ; the number of line 0 in the map
        size    .byte                   ; of a tile, in pixels
        first   .byte                   ; the lines that the box covers
        last    .byte
        limit   .byte                   ; the first line past the map
        before  .byte                   ; pixels from the first line's start to the box
        after   .byte                   ; from the box to the last line's end
.endstruct

.assert cp_actor_y_low - cp_actor_x_low = cp_actor_dy_low - cp_actor_dx_low && cp_actor_dy_high - cp_actor_dx_high = cp_actor_dy_low - cp_actor_dx_low, lderror, "the actors' arrays must be evenly spaced"

.bss
across:         .tag Axis
down:           .tag Axis
actor:          .res 1
options:        .res 1
contacts:       .res 1
cp_sweep_floor: .res 1

.data
cp_material_traits:
        .byte 0, CP_TRAIT_SOLID, CP_TRAIT_PLATFORM, CP_TRAIT_DANGER, CP_TRAIT_LADDER, CP_TRAIT_EXIT
        .res CP_MATERIALS - (* - cp_material_traits), 0

.include "kit/sweep-axis.inc"

.code

; cp_sweep: move an actor by its speed, across and then down, as far as the map lets its box go.
; Inputs:   X = the actor; A = CP_SWEEP_ options
; Outputs:  A = CP_CONTACT_ bits, with N and Z; cp_sweep_floor
; Clobbers: Y. Keeps X. Main program only.
cp_sweep:
        sta options
        stx actor
        lda #0
        sta contacts
        sta cp_sweep_floor
        locate across, "x", cp_map_tile_width, cp_map_width, cp_map_columns
        measure across, cp_actor_box_width
        locate down, "y", cp_map_tile_height, cp_map_height, cp_map_rows
        measure down, cp_actor_box_height

        lda cells
        asl
        rol cells + 1
        adc #INFO_HEAD_SIZE - 2 * ORIGIN
        bcc :+
        inc cells + 1
        clc
:       adc cp_map_info
        sta rows
        lda cells + 1
        adc cp_map_info + 1
        sta rows + 1
        lda cp_map_materials
        sta materials
        lda cp_map_materials + 1
        sta materials + 1

        lda cp_actor_dx_low,x
        ora cp_actor_dx_high,x
        bne :+
        jmp vertical
:       move across, "x", cp_actor_box_width, wall_ahead, wall, CP_CONTACT_RIGHT, CP_CONTACT_LEFT
vertical:
        move down, "y", cp_actor_box_height, floor, ceiling, CP_CONTACT_FLOOR, CP_CONTACT_CEILING

        lda options
        and #CP_SWEEP_WALLS_ONLY
        bne @done
        lda down + Axis::first
        ldy down + Axis::last
        jsr scan_rows
        and #<~ALL_SIDES
        ora contacts
        rts
@done:  lda contacts
        rts

; For tiles of Y characters, not 2, and C from comparing Y with 2: turns the pixel 16 * `cells` + A
; into the tile, with its low byte in `cells` and its high byte in Y, and the pixel within it in A.
split:  bcs @larger
        cmp #8
        rol cells
        and #7
        dey
        bcc :+
        iny
:       rts
@larger:
        cpy #4
        bne @divide
        lsr cells
        bcc :+
        ora #16
:       ldy #0
        rts
@divide:
        sty traits
        cmp #8
        rol cells                       ; with C, the character
        and #7
        sta line
        lda #0
        rol
        ldy #8
@bit:   asl cells
        rol
        cmp traits
        bcc :+
        sbc traits
        inc cells
:       dey
        bne @bit
        asl
        asl
        asl
        ora line
        rts

; In place of the size of a map that is larger: subtracts `cells` and 1 from the world's size in tiles
; of Y characters. Returns the low byte in Y, and the size's high byte in A with the borrow.
tiles_in_world:
        lda world_high - 1,y
        pha
        lda world_low - 1,y
        clc
        sbc cells
        tay
        pla
        rts

; Completes `travel` for a speed of 16 pixels or more, which it cuts to MAX_SPEED. Y = the offset of
; the axis's arrays. Returns the speed's sign in N.
fast_travel:
        tya
        clc
        adc actor
        tay
        lda cp_actor_dx_high,y
        adc #>MAX_SPEED
        cmp #2 * >MAX_SPEED
        bcc @allowed
        lda cp_actor_dx_high,y
        bmi @least
        lda #<(MAX_SPEED - 1)
        sta cp_actor_dx_low,y
        lda cp_actor_x_low,y
        and #15
        cmp #1
        lda #15
        adc #0
        sta travel
        lda #>(MAX_SPEED - 1)
        bne @cut
@least: lda #0
        sta cp_actor_dx_low,y
        sta travel
        lda #>-MAX_SPEED
@cut:   sta cp_actor_dx_high,y
@allowed:
        lda cp_actor_dx_high,y
.repeat 4
        asl
.endrepeat
        clc
        adc travel
        sta travel
        lda cp_actor_dx_high,y
        rts

; Adds Y = `travel` pixels to the low byte of a position in A. Returns the sum in Y, and in A and C
; what is to be added to the high byte.
add_travel:
        sta cells
        tya
.repeat 4
        cmp #$80
        ror
.endrepeat
        pha
        tya
.repeat 4
        asl
.endrepeat
        clc
        adc cells
        tay
        pla
        rts

wall_ahead:
        lda line
        cmp across + Axis::limit
        bcc wall
        lda #CP_TRAIT_SOLID
        rts
wall:   lda line
        sta first_column
        sta last_column
        lda down + Axis::first
        ldy down + Axis::last
        jsr scan
        and #CP_TRAIT_SOLID
        rts

ceiling:
        lda line
        tay
        jsr scan_rows
        and #CP_TRAIT_SOLID
        rts

; A ladder bears weight where the row above has none.
floor:  lda #CP_TRAIT_SOLID
        ldy line
        cpy down + Axis::limit
        bcs @stands
        tya
        jsr scan_rows
        tay
        and #CP_TRAIT_SOLID
        bne @on_traits
        lda options
        and #CP_SWEEP_DROP
        bne @falls
        tya
        and #CP_TRAIT_PLATFORM
        bne @on_traits
        tya
        and #CP_TRAIT_LADDER
        beq @falls
        sty cp_sweep_floor
        ldy line
        dey
        tya
        jsr scan_rows
        ldy cp_sweep_floor
        and #CP_TRAIT_LADDER
        beq @on_traits
@falls: lda #0
        beq @stands
@on_traits:
        tya
@stands:
        sta cp_sweep_floor
        tay
        rts

; Returns in A the traits of all tiles in the rows from A to Y, under the box. Restores X.
scan_rows:
        ldx across + Axis::first
        stx first_column
        ldx across + Axis::last
        stx last_column

; The same from first_column to last_column.
scan:   asl
        sta first_row
        lda #0
        sta traits
        ldx materials + 1
        beq scanned
        tya
        asl
next_row:
        sta row
        tay
        lda (rows),y
        clc
        adc across + Axis::base
        sta cells
        iny
        lda (rows),y
        adc across + Axis::base + 1
        sta cells + 1
        ldy #0
last_column = * - 1
next_cell:
        lax (cells),y
        lda $ffff,x
materials = * - 2
        bne gather
gathered:
        dey
        cpy #0
first_column = * - 1
        bcs next_cell
        lda row
        sbc #2 - 1                      ; C is clear
        cmp #0
first_row = * - 1
        bcs next_row
scanned:
        ldx actor
        lda traits
        rts

gather: cmp #CP_MATERIALS
        bcs gathered
        tax
        lda cp_material_traits,x
        ora traits
        sta traits
        bcc gathered

.rodata
tile_pixels:
.repeat MAX_TILE_SIZE, i
        .byte 8 * (i + 1)
.endrepeat
world_low:
.repeat MAX_TILE_SIZE, i
        .byte <(WORLD / (i + 1))
.endrepeat
world_high:
.repeat MAX_TILE_SIZE, i
        .byte >(WORLD / (i + 1))
.endrepeat
