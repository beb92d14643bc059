; The bits of the VIC-II's registers that scrolling uses.

FINE_BITS  = $07                        ; in both control registers
WIDE       = $08                        ; VIC_CONTROL_X: 40 columns, not 38
TALL       = $08                        ; VIC_CONTROL_Y: 25 rows, not 24
DISPLAY_ON = $10
BLACK_MODE = $60                        ; extended colour and bitmap together show only black
RESTING_Y  = 3
BANK_BITS  = $03                        ; in CIA2_PORT_A

; Turns the high byte of a charset's address, in A, into its bits of VIC_MEMORY.
.macro charset_bits
        and #$38
        lsr
        lsr
.endmacro

; Clobbers A and X.
.macro set_backgrounds colors
        .local next
        ldx #3
next:   lda colors,x
        sta VIC_BACKGROUND,x
        dex
        bpl next
.endmacro
