; Points the VIC-II at a screen and at the current map's characters and colours, with no scrolling.
; Cycles: up to a frame, waiting for the border

.include "hardware.inc"
.include "scroll/map-tables.inc"
.include "scroll/vic.inc"

.code

; cp_map_show: show a screen of 40x25 characters drawn by cp_map_draw. Waits for the lower border.
; Inputs:   A = the high byte of the screen's address; the charset must be in the same 16 KB bank
; Clobbers: A, X, Y
cp_map_show:
        tay
@wait:  bit VIC_CONTROL_Y
        bpl @wait
        rol
        rol
        rol
        eor #$ff
        eor CIA2_PORT_A
        and #BANK_BITS
        eor CIA2_PORT_A
        sta CIA2_PORT_A
        tya
        asl
        asl
        sta cp_map_pointer
        lda cp_map_charset + 1
        charset_bits
        ora cp_map_pointer
        sta VIC_MEMORY
        lda cp_map_mode
        and #CP_MAP_MULTICOLOR
        ora #WIDE
        sta VIC_CONTROL_X
        lda cp_map_mode
        and #CP_MAP_ECM
        ora #DISPLAY_ON | TALL | RESTING_Y
        sta VIC_CONTROL_Y
        set_backgrounds cp_map_backgrounds
        rts
