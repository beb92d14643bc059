; Plays a script of speeds, tile changes and sprites for test_scroll.py, which defines the settings
; and the data before it includes this.

.include "hardware.inc"
.include "cp_raster.inc"
.include "cp_scroll.inc"
.include "cp_sprites.inc"
        cp_scroll_setup

main:   lda #PORT_IO
        sei
        sta CPU_PORT
        lda #BORDER
        sta VIC_BORDER
        lda #0
        sta VIC_SPRITE_ENABLE
        tax
:       .repeat 4, page
        lda screen_colors + page * 256,x
        sta COLOR_RAM + page * 256,x
        .endrepeat
        inx
        bne :-
        lda #<info
        ldx #>info
        jsr cp_map_use
        ldx #3
:       lda first_goal,x
        sta cp_scroll_goal_x,x
.if cp_scroll_panel
        lda panel_backgrounds,x
        sta cp_panel_backgrounds,x
.endif
        dex
        bpl :-
        jsr cp_scroll_start
.if cp_scroll_panel
        lda #PANEL_MODE
        sta cp_panel_mode
        jsr cp_panel_start
.endif
.if MULTIPLEXED
        lda #16
        ldx #0
        jsr cp_mux_init
        lda #<cp_panel_line
        ldx #<cp_panel_last_line
        jsr cp_mux_avoid
.endif
        lda #<table
        ldx #>table
        jsr cp_raster_install

@frame: ldx updates
        .repeat 4, byte
        lda cp_scroll_x + byte
        sta positions + byte * 256,x
        lda speeds + byte * 256,x
        sta cp_scroll_speed_x + byte
        lda changes + byte * 256,x
        sta cp_map_x + byte
        .endrepeat
        jsr cp_scroll_wait
        lda changes + 4 * 256,x
        beq :+
        jsr cp_scroll_set_tile
:       jsr cp_scroll_update
        inc updates
.if MULTIPLEXED
        jsr multiplex
.endif
        jmp @frame

.if MULTIPLEXED
; The script's eight sprites, and eight more that they can follow in the hardware's.
multiplex:
        ldx updates
    .repeat 8, sprite
        lda sprites_y + sprite * 256,x
        sta cp_sprite_y + sprite
        sec
        sbc #25 + 2 * sprite
        sta cp_sprite_y + 8 + sprite
        lda #<(blank_sprite / 64)
        sta cp_sprite_pointer + sprite
        sta cp_sprite_pointer + 8 + sprite
    .endrepeat
        jmp cp_mux_update
.endif

; Frame n must show update n. Its sprites are set at the end of the frame before.
bottom:
.if MULTIPLEXED
        jsr cp_mux_scroll_frame
.else
        jsr cp_scroll_show
.endif
.if cp_scroll_panel
        jsr cp_panel_show
.endif
        ldx shown
.if .not MULTIPLEXED
        lda sprites_enabled,x
        sta VIC_SPRITE_ENABLE
        lda sprites_expanded,x
        sta VIC_SPRITE_EXPAND_Y
        .repeat 8, sprite
        lda sprites_y + sprite * 256,x
        sta VIC_SPRITE_Y + 2 * sprite
        .endrepeat
.endif
        jsr @mark
        inc shown
        lda shown
        cmp #FRAMES + 1
        beq finish
        rts
@mark:  lda #>(marks - 1)
        pha
        txa
        pha
        rts

finish: nop
        lda #0
        sta $d7ff

; Takes BURN cycles, with the interrupt's own and those of `bottom`, from the start of a frame.
burn:   ldx #(BURN - 500) / 100 * (BURN > 0)
@hundred:
        ldy #19
:       dey
        bne :-
        dex
        bne @hundred
        rts

table:  .word CP_SCROLL_SHOW_LINE, bottom, cp_scroll_paint_line, cp_scroll_paint
.if BURN
        .word 0, burn
.endif
.if cp_scroll_panel
        .word cp_panel_line, cp_panel_split
.endif
        .word CP_RASTER_END
updates: .byte 0
shown:   .byte 0
