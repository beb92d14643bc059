; What the joystick and the keyboard share.

.include "hardware.inc"
.include "cp_input.inc"

; Makes port A drive the keyboard's rows, with none selected. Leaves X = $ff.
.macro select_no_row
        ldx #0
        stx CIA1_DIRECTION_B
        dex
        stx CIA1_DIRECTION_A
        stx CIA1_PORT_A
.endmacro

; Makes A the bits that are held now, and works out the edges. `index` is x or y.
.macro note_edges held, pressed, released, index
        eor held,index
        sta released,index
        eor held,index
        sta held,index
        and released,index
        sta pressed,index
        eor released,index
        sta released,index
.endmacro
