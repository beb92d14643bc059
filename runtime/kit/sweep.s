; Moves an actor through the current map, stopping at walls and floors.
; Cycles: see docs/figures.md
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

; Finds the tile of the box's corner, or goes to `outside`.
.macro locate state, axis, tile_size, map_size, outside
        .local not_single, not_double, divided, byte_tile, found, near, far
        lda actor_array "", axis, "_low",x
.repeat 4
        lsr
.endrepeat
        clc
        adc actor_array "box_", axis, "",x
        sta line
        ror
.repeat 3
        lsr
.endrepeat
        clc
        adc actor_array "", axis, "_high",x
        sta cells                       ; the pixel is 16 * cells + the low half of `line`
        ldy tile_size
        lda tile_pixels - 1,y
        sta state + Axis::size
        lda line
        and #15
        cpy #2
        beq byte_tile
        jsr split
        jmp found
byte_tile:
        ldy #0
found:  sta state + Axis::before
        sty cells + 1
        lda cells
        sec
        sbc #ORIGIN
        sta state + Axis::base
        bcs :+
        dey
:       sty state + Axis::base + 1
        clc
        lda map_size
        sbc cells
        tay
        lda map_size + 1
        sbc cells + 1
        bcc outside
        bne far
        cpy #FAR - ORIGIN
        bcc near
far:    ldy #FAR - ORIGIN
        clc
near:   tya
        adc #ORIGIN + 1
        sta state + Axis::limit
        ldy #ORIGIN
        sty state + Axis::first
.endmacro

; Sets `last` and `after`. Y = the first line. What hangs over the map's end is left out.
.macro measure state, extent
        .local sized, widen, covered, inside
        lda state + Axis::size
        sec
        sbc state + Axis::before
        sbc extent,x
        bcs sized
widen:  iny
        adc state + Axis::size
        bcc widen
        bcs covered
sized:  pha
        lda extent,x
        cmp #1                          ; a box of no size counts as a pixel
        pla
        sbc #0
covered:
        cpy state + Axis::limit
        bcc inside
        ldy state + Axis::limit
        dey
        lda #0
inside: sty state + Axis::last
        sta state + Axis::after
.endmacro

; Moves along one axis. `stops_forward` and `stops_backward` clear Z if `line` is in the way.
.macro move state, axis, extent, stops_forward, stops_backward, forward_contact, backward_contact
        .local low, high, speed_low, speed_high, allowed, forward, ahead, backward, behind
        .local hit_ahead, hit_behind, hit, free, moved, later, earlier, settled, done
        low        = actor_array "", axis, "_low"
        high       = actor_array "", axis, "_high"
        speed_low  = actor_array "d", axis, "_low"
        speed_high = actor_array "d", axis, "_high"

        lda speed_high,x
        clc
        adc #>MAX_SPEED
        cmp #2 * >MAX_SPEED
        bcc allowed
        lda speed_high,x
        jsr greatest_speed
        sta speed_high,x
        tya
        sta speed_low,x
allowed:
        lda low,x
        and #15
        clc
        adc speed_low,x
        sta travel
        lda speed_high,x
        adc #0
        asl travel
        rol
        asl travel
        rol
        asl travel
        rol
        asl travel
        rol
        sta travel
        ldy speed_high,x
        bmi backward

        ldy state + Axis::last
        sty line
        lda state + Axis::after
ahead:  cmp travel
        beq :+
        bcs free
:       sta state + Axis::after
        inc line
        jsr stops_forward
        bne hit_ahead
        lda state + Axis::after
        clc
        adc state + Axis::size
        bcc ahead
hit_ahead:
        lda state + Axis::after
        ldy #forward_contact
        bne hit

backward:
        ldy state + Axis::first
        sty line
        lda state + Axis::before
behind: sta state + Axis::after
        clc
        adc travel
        bpl free
        dec line
        lda line
        clc
        adc state + Axis::base
        lda state + Axis::base + 1
        adc #0
        bmi hit_behind
        jsr stops_backward
        bne hit_behind
        lda state + Axis::after
        clc
        adc state + Axis::size
        bcc behind
hit_behind:
        lda #0
        sec
        sbc state + Axis::after
        ldy #backward_contact

hit:    jsr touch
        lda low,x
        and #$f0
        adc cells
        sta low,x
        tya
        adc high,x
        sta high,x
        lda options
        and #CP_SWEEP_KEEP_SPEED
        bne moved
        sta speed_low,x
        sta speed_high,x
        beq moved

free:   clc
        lda low,x
        adc speed_low,x
        sta low,x
        lda high,x
        adc speed_high,x
        sta high,x
moved:  lda travel
        beq done
        ldy state + Axis::first
        clc
        adc state + Axis::before
        bpl later
earlier:
        dey
        clc
        adc state + Axis::size
        bmi earlier
later:  cmp state + Axis::size
        bcc settled
        sbc state + Axis::size
        iny
        bne later
settled:
        sta state + Axis::before
        sty state + Axis::first
        measure state, extent
done:
.endmacro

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
        locate across, "x", cp_map_tile_width, cp_map_width, outside
        measure across, cp_actor_box_width
        jmp locate_row
outside:
        lda #ALL_SIDES
        rts
locate_row:
        locate down, "y", cp_map_tile_height, cp_map_height, outside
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

; Returns the greatest speed with the sign N in Y (low) and A (high).
greatest_speed:
        bmi :+
        ldy #<(MAX_SPEED - 1)
        lda #>(MAX_SPEED - 1)
        rts
:       ldy #<-MAX_SPEED
        lda #>-MAX_SPEED
        rts

; Records the contact Y after a travel of A pixels. Returns those as 16ths in `cells` (low) and
; Y (high), with C clear.
touch:  sta travel
        tya
        ora contacts
        sta contacts
        lda travel
        tay
        beq @none
.repeat 4
        asl
.endrepeat
        sta cells
        tya
.repeat 4
        cmp #$80
        ror
.endrepeat
        tay
        clc
        rts
@none:  sta cells
        clc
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
