; What the viewers of single assets share.

        .include "hardware.inc"

FORTY_WIDE  = $08                       ; for VIC_CONTROL_X
SHOW_TEXT   = $1b                       ; for VIC_CONTROL_Y
SHOW_BITMAP = $3b

; Sets the VIC-II's bank, its memory and its two control registers. Clobbers A.
.macro display bank, memory, control_x, control_y
        lda CIA2_PORT_A
        and #%11111100
        ora #<(bank)
        sta CIA2_PORT_A
        lda #<(memory)
        sta VIC_MEMORY
        lda #<(control_x)
        sta VIC_CONTROL_X
        lda #<(control_y)
        sta VIC_CONTROL_Y
.endmacro

; Fills colour RAM with A. X must be 0, and ends so.
.macro fill_color_ram
        .local next
next:
.repeat 4, page
        sta COLOR_RAM + page * $100,x
.endrepeat
        inx
        bne next
.endmacro
