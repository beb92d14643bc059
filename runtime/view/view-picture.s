; Shows a picture in any of the img stage's modes.

        .include "view/display.inc"

        .import asset_color, asset_d011, asset_d016, asset_d018, asset_dd00, asset_border
        .import asset_background, asset_d022, asset_d023, asset_d024, view_poll
        .export view_start

QUARTER = 250                           ; of the screen's cells

        .code
view_start:
        ldx #QUARTER - 1                ; a hires bitmap has no use for what this copies
:
.repeat 4, i
        lda a:asset_color + i * QUARTER,x
        sta COLOR_RAM + i * QUARTER,x
.endrepeat
        dex
        cpx #$ff
        bne :-
        ldx #colors_end - colors - 1
:       lda colors,x
        sta VIC_BORDER,x
        dex
        bpl :-
        display asset_dd00, asset_d018, asset_d016, asset_d011
@frame: bit VIC_CONTROL_Y
        bmi @frame
:       bit VIC_CONTROL_Y
        bpl :-
        jsr view_poll
        jmp @frame

        .rodata
colors: .lobytes asset_border, asset_background, asset_d022, asset_d023, asset_d024
colors_end:
