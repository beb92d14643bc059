; Night Flight: a city scrolls in colour at up to 4 pixels a frame, under 24 multiplexed sprites,
; with a panel and music, at 50 frames a second on PAL.

.include "hardware.inc"
.include "cp_music.inc"
.include "cp_raster.inc"
.include "cp_scroll.inc"
.include "cp_sprites.inc"
.include "assets.inc"

SAUCERS   = 24
PANEL_ROW = 19
LOST_CELL = PANEL_ROW * 40 + 76         ; the panel's count of lost frames

cp_scroll_screen_a = screen_a_address
cp_scroll_screen_b = screen_b_address
cp_scroll_axes     = CP_SCROLL_H
cp_scroll_color    = 1
cp_scroll_rows     = PANEL_ROW - 1
cp_scroll_panel    = CP_PANEL_BOTTOM
cp_panel_charset   = $9000
cp_scroll_ntsc     = 0
cp_scroll_stolen   = SAUCERS * 170 + theme_cycles
        cp_scroll_setup

.zeropage
time:    .res 1
lost:    .res 1
heading: .res 1                         ; bit 7: to the left

.segment "STARTUP"
        sei
        jsr start_playfield
        jsr start_panel
        jsr start_saucers
        jsr cp_video_detect
        lda #<theme_tune
        ldx #>theme_tune
        jsr cp_music_init
        lda #<interrupts
        ldx #>interrupts
        jsr cp_raster_install

frame:  jsr cp_scroll_wait
        jsr steer
        jsr cp_scroll_update
        jsr move_saucers
        jsr cp_scroll_sync
        jsr cp_mux_update
        jmp frame

.code
start_playfield:
        lda #0
        sta VIC_BORDER
        sta time
        sta lost
        sta heading
        sta cp_scroll_goal_x
        sta cp_scroll_goal_x + 1
        sta cp_scroll_goal_y + 1
        lda #$ff                        ; as far down as the map allows
        sta cp_scroll_goal_y
        lda #<city_info
        ldx #>city_info
        jsr cp_map_use
        jmp cp_scroll_start

start_panel:
        ldx #panel_size
@cell:  lda panel - 1,x
        sta screen_a_address + PANEL_ROW * 40 - 1,x
        sta screen_b_address + PANEL_ROW * 40 - 1,x
        lda #3                          ; cyan
        sta COLOR_RAM + PANEL_ROW * 40 - 1,x
        dex
        bne @cell
        lda #6                          ; blue
        sta cp_panel_backgrounds
        lda #CP_MAP_HIRES
        sta cp_panel_mode
        jmp cp_panel_start

start_saucers:
        lda #SAUCERS
        ldx #CP_SPRITE_MULTI
        jsr cp_mux_init
        lda #<cp_panel_line
        ldx #<cp_panel_last_line
        jsr cp_mux_avoid
        lda #saucer_d025
        sta VIC_SPRITE_SHARED
        lda #saucer_d026
        sta VIC_SPRITE_SHARED + 1
        ldx #SAUCERS - 1
@color: txa
        and #7
        tay
        lda colors,y
        sta cp_sprite_color,x
        dex
        bpl @color
        jsr move_saucers
        jmp cp_mux_update

; Speeds up towards the heading, which the joystick and the map's ends turn round.
steer:  lda CIA1_PORT_A
        lsr
        lsr
        lsr
        bcc @left
        lsr
        bcc @right
        lda cp_scroll_x
        ora cp_scroll_x + 1
        beq @right
        lda cp_scroll_x
        cmp cp_scroll_limit_x
        lda cp_scroll_x + 1
        sbc cp_scroll_limit_x + 1
        bcc @push
@left:  lda #$80
        bne @turn
@right: lda #0
@turn:  sta heading
@push:  lda cp_scroll_speed_x
        ldx cp_scroll_speed_x + 1
        bit heading
        bmi @slower
        cpx #cp_scroll_max_speed
        beq @done
        clc
        adc #$10
        bcc @set
        inx
        bcs @set
@slower:
        sec
        sbc #$10
        bcs @set
        cpx #<-cp_scroll_max_speed
        beq @done
        dex
@set:   sta cp_scroll_speed_x
        stx cp_scroll_speed_x + 1
@done:  rts

; The saucers follow each other round a figure of eight. Spelt out, each takes about 30 cycles.
move_saucers:
        inc time
        lda time
        lsr
        lsr
        and #saucer_frame_count - 1
        clc
        adc #saucer_frames_pointer
.repeat SAUCERS, saucer
        sta cp_sprite_pointer + saucer
.endrepeat
        ldy time
.repeat SAUCERS, saucer
        lda swing_y + saucer * 256 / SAUCERS,y
        sta cp_sprite_y + saucer
        lda swing_x + saucer * 256 / SAUCERS,y
        sta cp_sprite_x + saucer
        lda swing_x + swing_x_count + saucer * 256 / SAUCERS,y
        sta cp_sprite_flags + saucer
.endrepeat
        rts

; A frame is lost if its update is not there when the interrupt comes for it, or lacks a sprite.
paint:  lda cp_scroll_pending
        beq lose_frame
        jmp cp_scroll_paint

bottom: lda cp_sprite_pending
        beq @lost
        lda cp_sprite_dropped
        beq @show
@lost:  jsr lose_frame
@show:  jsr cp_mux_scroll_frame
        jsr cp_panel_show
        jmp cp_music_play

lose_frame:
        lda lost
        cmp #9
        bcs :+
        inc lost
        inc screen_a_address + LOST_CELL
        inc screen_b_address + LOST_CELL
:       rts

.rodata
colors: .byte 2, 8, 7, 5, 3, 14, 4, 10

interrupts:
        .word CP_SCROLL_SHOW_LINE, bottom
        .word cp_scroll_paint_line, paint
        .word cp_panel_line, cp_panel_split
        .word CP_RASTER_END
