; Shows a map, and scrolls it by a joystick in either port.

.include "hardware.inc"
.include "cp_raster.inc"
.include "cp_scroll.inc"
.include "cp_tile_anim.inc"

.import asset_info, asset_screens, view_poll
.export view_start

cp_scroll_screen_a = asset_screens
cp_scroll_screen_b = asset_screens + $400
cp_scroll_color    = 1
        cp_scroll_setup

SCREEN_COLUMNS = 40
SCREEN_ROWS    = 25
AXIS_X         = 0
AXIS_Y         = 2
DIRECTIONS     = $0f
PUSH           = $20                    ; 256ths of a pixel a frame, each frame

.bss
stick:  .res 1

.code
view_start:
        lda #0
        sta VIC_BORDER
        sta VIC_SPRITE_ENABLE
        ldx #3
:       sta cp_scroll_goal_x,x
        sta cp_map_x,x
        dex
        bpl :-
        lda #<asset_info
        ldx #>asset_info
        jsr cp_map_use
        jsr cp_map_rom_glyphs
        jsr cp_tile_anim_start

; Scrolling hides two columns and a row, so it waits until it is needed and asked for.
        lda #SCREEN_COLUMNS
        ldx #SCREEN_ROWS
        sta cp_map_draw_columns
        stx cp_map_draw_rows
        lda #<asset_screens
        sta cp_map_draw_screen
        lda #>asset_screens
        sta cp_map_draw_screen + 1
        jsr cp_map_draw
@still: lda #>asset_screens
        jsr cp_map_show
:       bit VIC_CONTROL_Y
        bmi :-
        jsr cp_tile_anim_update
        jsr view_poll
        jsr read_stick
        and #DIRECTIONS
        cmp #DIRECTIONS
        beq @still
        lda cp_map_columns + 1
        ora cp_map_rows + 1
        bne scroll
        lda #SCREEN_COLUMNS
        cmp cp_map_columns
        bcc scroll
        lda #SCREEN_ROWS
        cmp cp_map_rows
        bcs @still

scroll: jsr cp_scroll_start
        lda #<interrupts
        ldx #>interrupts
        jsr cp_raster_install
@frame: jsr cp_scroll_wait
        jsr cp_tile_anim_update
        jsr view_poll
        jsr read_stick
        sta stick
        ldx #AXIS_Y
        jsr steer
        ldx #AXIS_X
        jsr steer
        jsr cp_scroll_update
        jmp @frame

read_stick:
        lda #$ff                        ; no row of the keyboard
        sta CIA1_PORT_A
        and CIA1_PORT_A
        and CIA1_PORT_B
        rts

; Takes two bits of `stick`, which are 0 for back and for forward, and speeds up or stops axis X.
steer:  lda stick
        lsr stick
        lsr stick
        and #%11
        cmp #%01
        beq @forward
        cmp #%10
        beq @back
@stop:  lda #0
        tay
        beq @set
@forward:
        ldy cp_scroll_speed_x + 1,x
        bmi @stop
        cpy #cp_scroll_max_speed
        bcs @done
        lda cp_scroll_speed_x,x
        adc #PUSH
        bcc @set
        iny
        bcs @set
@back:  ldy cp_scroll_speed_x + 1,x
        lda cp_scroll_speed_x,x
        bne :+
        cpy #<-cp_scroll_max_speed
        beq @done
:       sec
        sbc #PUSH
        bcs :+
        dey
:       cpy #$80
        bcc @stop
@set:   sta cp_scroll_speed_x,x
        tya
        sta cp_scroll_speed_x + 1,x
@done:  rts

.rodata
interrupts:
        .word CP_SCROLL_SHOW_LINE, cp_scroll_show
        .word cp_scroll_paint_line, cp_scroll_paint
        .word CP_RASTER_END
