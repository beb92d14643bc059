; The steps of cp_sweep that each axis takes. X is the actor, and `state` an Axis.

; Finds the tile of the box's corner, or returns from cp_sweep if it is outside the map.
.macro locate state, axis, tile_size, map_size, map_characters
        .local byte_tile, found, huge, left, near, far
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
        lda map_characters + 1
        cmp #>WORLD
        bcs huge
        lda map_size                    ; C is clear: the tiles after this one
        sbc cells
        tay
        lda map_size + 1
        jmp left
huge:   ldy tile_size
        jsr tiles_in_world
left:   sbc cells + 1
        bcs :+
        lda #ALL_SIDES
        rts
:       bne far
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
        .local low, high, speed_low, speed_high, forward, ahead, fast, backward, behind
        .local hit_ahead, hit_behind, hit, rests, free, moved, later, earlier, settled, done
        low        = actor_array "", axis, "_low"
        high       = actor_array "", axis, "_high"
        speed_low  = actor_array "d", axis, "_low"
        speed_high = actor_array "d", axis, "_high"

        lda low,x
        and #15
        clc
        adc speed_low,x
        ror
        lsr
        lsr
        lsr
        sta travel                      ; as if the speed had no high byte
        ldy speed_high,x
        beq forward
        iny
        bne fast
        sec
        sbc #16
        sta travel
        jmp backward
fast:   ldy #<(speed_low - cp_actor_dx_low)
        jsr fast_travel
        bmi backward

forward:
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

hit:    sta travel
        tya
        ora contacts
        sta contacts
        lda low,x
        and #$f0
        ldy travel
        beq rests
        jsr add_travel
        adc high,x
        sta high,x
        tya
rests:  sta low,x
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
