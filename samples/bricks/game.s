; Bricks: eight walls to knock down with three balls, in a file of less than 4 KB.

.include "hardware.inc"
.include "cp_decimal.inc"
.include "cp_input.inc"
.include "cp_music.inc"
.include "cp_raster.inc"
.include "cp_text.inc"
.include "assets.inc"

; The field is 256 pixels wide, from the screen's second column. Positions are its pixels.
FIELD_COLUMNS = 32
FIRST_ROW     = 4                       ; of the bricks
LEVEL_SIZE    = 8 * 4                   ; 8 rows of 16 bricks, four to a byte
LEVELS        = levels_size / LEVEL_SIZE
BAT_Y         = 186
BAT_REACH     = 24                      ; from its middle
BAT_SPEED     = 4
LOST_Y        = 199
PANEL         = 34                      ; its column
DIGITS        = 5
SLOWEST       = 5                       ; steps of half a pixel in a frame
FASTEST       = 9

; Angles go clockwise from straight up.
TURN          = 64
SERVE_ANGLE   = 5

BLANK         = $20
WALL          = 64                      ; then both halves of a brick that needs 1, 2 and 3 hits
WHITE         = 1
GREY          = 12
BLUE          = 14

.macro call routine, word
        lda #<(word)
        ldx #>(word)
        jsr routine
.endmacro

.macro print column, row, text
        ldx #column
        ldy #row
        jsr cp_text_at
        call cp_text_print, text
.endmacro

.zeropage
ball:      .res 2                       ; X, Y
fraction:  .res 2
angle:     .res 1
bat:       .res 1
speed:     .res 1
steps:     .res 1
level:     .res 1                       ; from 0, and on past the last
lives:     .res 1
bricks:    .res 1
score:     .res DIGITS
best:      .res DIGITS
cell:      .res 2                       ; a row of the screen
color:     .res 2                       ; and of colour RAM
row:       .res 1
packed:    .res 1
sign:      .res 1
saved_x:   .res 1

.segment "STARTUP"
        sei
        jsr set_up_display
        jsr cp_video_detect
        call cp_music_init, music_tune
        jsr clear_score
        jsr keep_score

new_game:
        jsr clear_score
        lda #3
        sta lives
        lda #0
        sta level
        lda #128
        sta bat
new_level:
        jsr draw_level
serve:  lda bat
        sta ball
        lda #BAT_Y - 1
        sta ball + 1
        jsr next_frame
        jsr fire_pressed
        beq serve
        lda #SERVE_ANGLE
        sta angle
        lda level
        lsr
        clc
        adc #SLOWEST
        cmp #FASTEST
        bcc :+
        lda #FASTEST
:       sta speed

rally:  jsr next_frame
        lda speed
        sta steps
@step:  jsr move_ball
        lda bricks
        beq level_done
        lda ball + 1
        cmp #LOST_Y
        beq ball_lost
        dec steps
        bne @step
        beq rally

level_done:
        inc level
        jmp new_level

ball_lost:
        call cp_effect_start, music_tune + music_effect_lost
        dec lives
        bne serve
        call cp_decimal_compare, best
        bcc :+
        jsr keep_score
:       print 12, 16, game_over
@wait:  jsr next_frame
        jsr fire_pressed
        beq @wait
        jmp new_game

.code
set_up_display:
        lda #PORT_CHAR_ROM
        sta CPU_PORT
        ldx #0
@font:  lda $d000,x                     ; letters and digits
        sta charset_address,x
        lda $d100,x
        sta charset_address + $100,x
        lda glyphs,x
        sta charset_address + 8 * WALL,x
        inx
        bne @font
        lda #PORT_KERNAL
        sta CPU_PORT
        stx VIC_BORDER
        stx VIC_BACKGROUND
        lda #screen_d018 | charset_d018
        sta VIC_MEMORY
        lda #>screen_address
        sta cp_text_page
        ldx #shapes_frames_pointer      ; sprite 0 is the ball, and 1 the bat
        stx screen_address + SPRITE_POINTERS
        inx
        stx screen_address + SPRITE_POINTERS + 1
        lda #WHITE
        sta VIC_SPRITE_COLOR
        lda #BLUE
        sta VIC_SPRITE_COLOR + 1
        lda #50 + BAT_Y + 2
        sta VIC_SPRITE_Y + 2
        lda #%10
        sta VIC_SPRITE_EXPAND_X
        rts

; Also makes it the counter that the other cp_decimal calls work on.
clear_score:
        ldy #DIGITS
        call cp_decimal_use, score
        call cp_decimal_set, 0
        rts

keep_score:
        ldx #DIGITS - 1
:       lda score,x
        sta best,x
        dex
        bpl :-
        rts

; Clears Z if so.
fire_pressed:
        lda cp_joy_pressed + CP_JOY_EITHER
        and #CP_JOY_FIRE
        rts

; Waits for the lower border, shows the game as it stands, and lets the bat move.
next_frame:
:       bit VIC_CONTROL_Y
        bmi :-
:       bit VIC_CONTROL_Y
        bpl :-
        jsr show_sprites
        jsr cp_music_play
        jsr show_numbers
        jsr cp_joy_update
        ldx bat
        and #CP_JOY_LEFT | CP_JOY_RIGHT
        beq @done
        and #CP_JOY_LEFT
        bne @left
        cpx #256 - BAT_REACH
        beq @done
        lda #BAT_SPEED
        bne @move
@left:  cpx #BAT_REACH
        beq @done
        lda #<-BAT_SPEED
@move:  clc
        adc bat
        sta bat
@done:  rts

show_sprites:
        lda bat
        clc
        adc #32 - BAT_REACH
        sta VIC_SPRITE_X + 2
        lda ball
        adc #32 - 2
        sta VIC_SPRITE_X
        lda #0
        rol
        sta VIC_SPRITE_X_HIGH
        lda ball + 1
        adc #50 - 2
        sta VIC_SPRITE_Y
        lda #%11
        sta VIC_SPRITE_ENABLE
        rts

show_numbers:
        ldy #3
        lda #score
        jsr show_counter
        ldy #7
        lda #best
        jsr show_counter
        ldy #11
        ldx level
        inx
        txa
        jsr show_byte
        ldy #15
        lda lives
show_byte:
        ldx #PANEL + 4
        pha
        jsr cp_text_at
        pla
        ldx #0
        ldy #2
        jmp cp_text_number

; Prints the counter at A in the zero page, in the panel's row Y.
show_counter:
        ldx #PANEL + 1
        pha
        jsr cp_text_at
        pla
        ldx #0
        ldy #DIGITS
        jmp cp_text_decimal

draw_level:
        lda #BLANK
        jsr cp_text_clear
        lda #GREY
        sta cp_text_color
        lda #WALL
        ldx #FIELD_COLUMNS + 2
        ldy #25
        jsr cp_text_fill
        inc cp_text_column
        inc cp_text_row
        lda #WHITE
        sta cp_text_color
        lda #BLANK
        ldx #FIELD_COLUMNS
        ldy #24
        jsr cp_text_fill
        print PANEL + 1, 2, labels

        lda #0
        sta bricks
        lda #FIRST_ROW
        sta row
        lda level
.repeat 5
        asl
.endrepeat
        .assert LEVEL_SIZE = 1 << 5 && LEVELS = 8, error, "the levels must fill 256 bytes"
        tax
@row:   jsr point_at_row
        ldy #0
@byte:  lda levels,x
        inx
        sta packed
@brick: lda #0
        asl packed
        rol
        asl packed
        rol
        jsr put_brick
        beq :+
        inc bricks
:       iny
        iny
        tya
        and #7
        bne @brick
        cpy #FIELD_COLUMNS
        bne @byte
        inc row
        txa
        and #LEVEL_SIZE - 1
        bne @row
        rts

; Sets cell and color to the field's part of `row`. Keeps X.
point_at_row:
        ldy row
        lda rows,y
        ora #1
        sta cell
        sta color
        lda rows + rows_count,y
        ora #>screen_address
        sta cell + 1
        eor #>(screen_address ^ COLOR_RAM)
        sta color + 1
        rts

; Draws a brick that needs A hits in the even column Y of that row. Keeps X and Y; Z is set for none.
put_brick:
        asl
        pha
        bne :+
        lda #BLANK
        sta (cell),y
        bne @right
:       adc #WALL - 1
        sta (cell),y
        adc #1
@right: iny
        sta (cell),y
        stx saved_x
        ldx row
        lda rainbow - FIRST_ROW,x
        sta (color),y
        dey
        sta (color),y
        ldx saved_x
        pla
        rts

; Moves the ball by half a pixel: across, then up or down.
move_ball:
        ldy angle
        lda sine,y
        ldx #0
        jsr move_axis
        bcc @down
        lda #TURN
        jsr reflect
@down:  ldy angle
        lda #0
        sec
        sbc sine + TURN / 4,y
        ldx #1
        jsr move_axis
        bcc bounce_off_bat
        lda #TURN / 2
; Mirrors the angle in half of A. C is set.
reflect:
        sbc angle
set_angle:
        and #TURN - 1
        sta angle
        rts

; The further from the bat's middle, the flatter the ball leaves.
bounce_off_bat:
        lda ball + 1
        cmp #BAT_Y
        bne @done
        lda ball
        sbc bat
        clc
        adc #BAT_REACH
        cmp #2 * BAT_REACH + 1
        bcs @done
        dec ball + 1
        lsr
        sec
        sbc #BAT_REACH / 2
        ora #1                          ; never straight up
        jsr set_angle
        call cp_effect_start, music_tune + music_effect_bat
@done:  rts

; Adds the signed 256ths in A to axis X of the ball. If something is in the way, hits that instead
; and sets C.
move_axis:
        ldy #0
        cmp #$80
        bcc :+
        dey
:       sty sign
        clc
        adc fraction,x
        sta fraction,x
        lda ball,x
        pha
        adc sign
        sta ball,x
        ror
        eor sign
        asl                             ; C: it has wrapped round, at a side wall
        bcs @back
        txa
        pha
        jsr hit_cell
        pla
        tax
        bcs @back
        pla
        rts
@back:  pla
        sta ball,x
        rts

; Sets C if the ball is in a brick or the top wall.
hit_cell:
        lda ball + 1
        lsr
        lsr
        lsr
        sta row
        jsr point_at_row
        lda ball
        lsr
        lsr
        lsr
        and #%11110
        tay
        lda (cell),y
        cmp #WALL
        bcc @done
        beq @done
        sbc #WALL
        lsr                             ; the hits that it needs after this one
        jsr put_brick
        bne :+
        dec bricks
:       call cp_decimal_add, 10
        call cp_effect_start, music_tune + music_effect_brick
        sec
@done:  rts

.rodata
rainbow:   .byte 2, 10, 8, 7, 13, 5, 3, 14
game_over: .byte "GAME  OVER", 0
labels:    .byte "SCORE", 10, 10, 10, 10, " BEST", 10, 10, 10, 10, "LEVEL", 10, 10, 10, 10, "BALLS", 0
