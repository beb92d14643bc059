; Postcards: 16 multiplexed sprites and the music go on while each picture loads. The main program
; only loads and waits; all that moves is in the interrupt.

.include "hardware.inc"
.include "cp_music.inc"
.include "cp_raster.inc"
.include "cp_sprites.inc"
.include "assets.inc"

BALLS       = 16
PICTURES    = coast_id - dusk_id + 1
SHOW_FRAMES = 200
BLACK       = $7b                       ; a mode of $D011 that shows only the sprites

; The lines by which the loader may delay an interrupt.
.export cp_mux_margin: absolute = 5

.zeropage
time:    .res 1
picture: .res 1
mode:    .res 1                         ; the next frame's $D011

.segment "STARTUP"
        sei
        lda #BLACK
        sta mode
        lda #0
        sta time
        sta picture
        sta VIC_BORDER
        sta VIC_BACKGROUND
        lda #dusk_dd00
        sta CIA2_PORT_A
        lda #dusk_d016
        sta VIC_CONTROL_X
        lda #dusk_d018
        sta VIC_MEMORY
        jsr start_balls
        jsr cp_video_detect
        lda #<theme_tune
        ldx #>theme_tune
        jsr cp_music_init
        lda #<interrupts
        ldx #>interrupts
        jsr cp_raster_install

next_picture:
        lda #BLACK
        sta mode
        jsr cp_raster_wait
        clc
        lda picture
        adc #<dusk_id
        ldx #>dusk_id
        jsr cp_load
        bcs next_picture                ; try again: the disk may be out
loaded: lda #dusk_d011
        sta mode
        ldx #SHOW_FRAMES
:       jsr cp_raster_wait
        dex
        bne :-
        inc picture
        lda picture
        cmp #PICTURES
        bcc next_picture
        stx picture
        bcs next_picture

.code
start_balls:
        lda #BALLS
        ldx #CP_SPRITE_MULTI
        jsr cp_mux_init
        lda #>(dusk_screen + SPRITE_POINTERS)
        sta cp_sprite_pointer_page
        lda #ball_d025
        sta VIC_SPRITE_SHARED
        lda #ball_d026
        sta VIC_SPRITE_SHARED + 1
        ldx #BALLS - 1
        lda #ball_color
:       sta cp_sprite_color,x
        dex
        bpl :-
        rts

; The long work comes after cli, so that the multiplexer's interrupts get through.
bottom: lda mode
        sta VIC_CONTROL_Y
        jsr cp_mux_frame
        jsr cp_music_play
        cli
        jsr move_balls
        jmp cp_mux_update

; The balls follow each other round an ellipse.
move_balls:
        inc time
        ldx #BALLS - 1
        lda time
@ball:  tay
        lda swing_y,y
        sta cp_sprite_y,x
        lda swing_x,y
        sta cp_sprite_x,x
        lda swing_x + swing_x_count,y
        ora #CP_SPRITE_MULTI
        sta cp_sprite_flags,x
        tya
        lsr
        lsr
        and #ball_frame_count - 1
        clc
        adc #ball_frames_pointer
        sta cp_sprite_pointer,x
        tya
        adc #256 / BALLS
        dex
        bpl @ball
        rts

.rodata
interrupts:
        .word 251, bottom
        .word CP_RASTER_END
