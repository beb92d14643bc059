; Orbit Guard: a shooter with 24 multiplexed sprites, at the full frame rate on PAL and NTSC.

.include "hardware.inc"
.include "cp_anim.inc"
.include "cp_decimal.inc"
.include "cp_input.inc"
.include "cp_music.inc"
.include "cp_random.inc"
.include "cp_raster.inc"
.include "cp_sprites.inc"
.include "cp_text.inc"
.include "cp_traj.inc"
.include "assets.inc"

; The sprites' numbers. Alien n is also follower n.
ALIENS      = 16
FIRST_BOMB  = ALIENS
FIRST_SHOT  = FIRST_BOMB + 4
SHIP        = FIRST_SHOT + 3
SPRITES     = SHIP + 1

; X counts pairs of pixels, so that it fits a byte. Y is the VIC-II's.
LEFT        = 24 / 2
RIGHT       = 320 / 2
SHIP_Y      = 226
SHIP_SPEED  = 2
SHOT_SPEED  = 6
SHOT_END    = 40
RELOAD      = 9                         ; frames
BOMB_SPEED  = 2
BOMB_END    = 248
RESPAWN     = 100                       ; frames
DIGITS      = 6
WAVES       = 3
ARMOR       = 3                         ; the hits that an alien takes
WHITE       = 1

.enum
        GONE
        ALIVE
        BLASTED
.endenum

.export cp_mux_margin: abs = 2          ; for the interrupt below the score line

.macro call routine, word
        lda #<(word)
        ldx #>(word)
        jsr routine
.endmacro

.macro print column, text
        ldx #column
        jsr go_to_column
        call cp_text_print, text
.endmacro

.zeropage
state:       .res SPRITES
half_x:      .res SPRITES
armor:       .res ALIENS
lives:       .res 1                     ; 0 between games
wave:        .res 1                     ; from 1
pattern:     .res 1                     ; which of the WAVES it is
launched:    .res 1
aliens_left: .res 1
launch_time: .res 1                     ; these count frames down
reload_time: .res 1
ship_time:   .res 1
score:       .res DIGITS
target_x:    .res 1
target_y:    .res 1
sprite:      .res 1

.segment "STARTUP"
        sei
        jsr set_up_display
        ldy #DIGITS
        call cp_decimal_use, score
        call cp_raster_install, interrupts
        call cp_music_init, music_tune
        jsr reset_game
        lda #0
        sta lives
        jsr show_status

; Waiting only before the update lets a busy frame borrow time from the one before.
frame:  jsr cp_joy_update
        jsr move_aliens
        jsr move_bombs
        jsr move_shots
        jsr move_ship
        jsr cp_anim_update
@wait:  lda cp_sprite_pending
        bne @wait
        jsr cp_mux_update
        jmp frame

.code
set_up_display:
        lda CIA2_PORT_A
        and #%11111100
        ora #sky_dd00
        sta CIA2_PORT_A
        lda #sky_background
        sta VIC_BORDER
        sta VIC_BACKGROUND
        lda #fleet_d025
        sta VIC_SPRITE_SHARED
        lda #fleet_d026
        sta VIC_SPRITE_SHARED + 1
        lda #>(sky_screen + SPRITE_POINTERS)
        sta cp_sprite_pointer_page
        lda #SPRITES
        ldx #CP_SPRITE_MULTI
        jsr cp_mux_init
        jsr cp_anim_init
        ldx #SPRITES - 1
:       lda #<fleet_anims
        ldy #>fleet_anims
        jsr cp_anim_use
        dex
        bpl :-

        lda #>sky_screen                ; the picture's top rows are empty, and become text
        sta cp_text_page
        ldx #0
        jsr go_to_column
        lda #' '
        ldx #40
        ldy #3
        jmp cp_text_fill

reset_game:
        call cp_decimal_set, 0
        ldx #SPRITES - 1
:       jsr remove
        dex
        bpl :-
        lda #1
        sta ship_time
        sta reload_time
        lda #0
        sta wave
        lda #WAVES - 1
        sta pattern
next_wave:
        inc wave
        ldx pattern
        inx
        cpx #WAVES
        bcc :+
        ldx #0
:       stx pattern
        lda #ALIENS
        sta aliens_left
        jsr cp_traj_init
        lda #0
        sta launched
        lda #50
        sta launch_time
        rts

; These three take a sprite in X, and keep X.
remove: lda #GONE
        sta state,x
        lda #CP_SPRITE_HIDDEN
        sta cp_sprite_y,x
        rts

blast:  lda #BLASTED
        sta state,x
        lda #fleet_anim_blast
        jmp cp_anim_restart

; Brings it to life with the animation A.
appear: jsr cp_anim_restart
        lda #ALIVE
        sta state,x
        rts

; Puts sprite X at A. Keeps X and Y.
set_x:  sta half_x,x
        asl
        sta cp_sprite_x,x
        lda #CP_SPRITE_MULTI >> 1
        rol
        sta cp_sprite_flags,x
        rts

move_aliens:
        jsr launch_alien
        jsr cp_traj_update
        ldx #ALIENS - 1
@alien: lda state,x
        beq @next
        cmp #ALIVE
        bne @blasted
        lda cp_traj_y_low,x
        sta cp_sprite_y,x
        lda cp_traj_x_high,x
        ora #CP_SPRITE_MULTI
        sta cp_sprite_flags,x
        lsr
        lda cp_traj_x_low,x
        sta cp_sprite_x,x
        ror
        sta half_x,x
@next:  dex
        bpl @alien
        rts
@blasted:
        lda cp_anim_done,x
        beq @next
        jsr remove
        dec aliens_left
        bne @next
        jsr next_wave
        jmp show_status

; They start one after another, so that they spread evenly round their path.
launch_alien:
        ldx launched
        cpx #ALIENS
        beq @done
        dec launch_time
        bne @done
        ldy pattern
        lda wave_gap,y
        sta launch_time
        lda wave_x,y
        sta cp_traj_x_low,x
        lda wave_y,y
        sta cp_traj_y_low,x
        lda #0
        sta cp_traj_x_high,x
        sta cp_traj_y_high,x
        lda #CP_TRAJ_LOOP
        sta cp_traj_options,x
        lda #ARMOR
        sta armor,x
        lda wave_look,y
        jsr appear
        ldy pattern
        lda wave_path_low,y
        ldx wave_path_high,y
        ldy launched
        inc launched
        jmp cp_traj_start
@done:  rts

move_bombs:
        ldx #FIRST_BOMB
@bomb:  lda state,x
        bne @fall
        jsr drop_bomb
        jmp @next
@fall:  lda wave                        ; faster from the fourth wave on
        cmp #WAVES + 1
        lda cp_sprite_y,x
        adc #BOMB_SPEED
        sta cp_sprite_y,x
        cmp #BOMB_END
        bcc @next
        jsr remove
@next:  inx
        cpx #FIRST_SHOT
        bne @bomb
        rts

; Now and then, lets bomb X fall from an alien that is not too close.
drop_bomb:
        stx sprite
        jsr cp_random
        ldx sprite
        lsr
        cmp #ALIENS
        bcs @done
        tay
        lda state,y
        cmp #ALIVE
        bne @done
        lda cp_sprite_y,y
        cmp #SHIP_Y - 70
        bcs @done
        adc #8
        sta cp_sprite_y,x
        lda half_x,y
        jsr set_x
        lda #fleet_anim_bomb
        jmp appear
@done:  rts

move_shots:
        ldx #FIRST_SHOT
@shot:  lda state,x
        beq @next
        lda cp_sprite_y,x
        sec
        sbc #SHOT_SPEED
        sta cp_sprite_y,x
        cmp #SHOT_END
        bcc @spent
        jsr hit_alien
        bcs @next
@spent: jsr remove
@next:  inx
        cpx #SHIP
        bne @shot
        rts

; Finds a living sprite from `last` down to `first` that is within `across` and `down` of sprite X.
; Returns it in Y with C clear, or sets C.
.macro find_near first, last, across, down
        .local look, next, done
        lda half_x,x
        sec
        sbc #across
        sta target_x
        lda cp_sprite_y,x
        sbc #down
        sta target_y
        ldy #last - first
look:   lda cp_sprite_y + first,y
        sec
        sbc target_y
        cmp #2 * down + 1
        bcs next
        lda half_x + first,y
        sec
        sbc target_x
        cmp #2 * across + 1
        bcs next
        lda state + first,y
        eor #ALIVE
        beq done
next:   dey
        bpl look
        sec
done:
.endmacro

; Clears C if shot X has hit one. Keeps X.
hit_alien:
        find_near 0, ALIENS - 1, 5, 10
        bcs @done
        stx sprite
        tya
        tax
        lda #WHITE                      ; until its animation's next step
        sta cp_sprite_color,x
        dec armor,x
        bne @spent
        lda #0
        sta cp_traj_moving,x
        jsr blast
        call cp_effect_start, music_tune + music_effect_hit
        call cp_decimal_add, 50
        jsr show_score
@spent: ldx sprite
        clc
@done:  rts

move_ship:
        ldx #SHIP
        lda state,x
        beq await_ship
        cmp #ALIVE
        beq steer
        lda cp_anim_done,x
        beq @done
        jsr remove
        lda #RESPAWN
        sta ship_time
        dec lives
        jmp show_status
@done:  rts

await_ship:
        lda lives
        bne @count
        lda cp_joy_pressed + CP_JOY_EITHER
        and #CP_JOY_FIRE
        beq @done
        lda #3
        sta lives
        jsr reset_game
        jmp show_status
@count: dec ship_time
        bne @done
        lda #SHIP_Y
        sta cp_sprite_y,x
        lda #(LEFT + RIGHT) / 2
        jsr set_x
        lda #fleet_anim_ship
        jsr appear
        ldx #FIRST_SHOT - 1             ; no bomb may be waiting for it
:       jsr remove
        dex
        cpx #FIRST_BOMB
        bcs :-
@done:  rts

steer:  lda cp_joy_held + CP_JOY_EITHER
        and #CP_JOY_LEFT | CP_JOY_RIGHT
        beq @steered
        and #CP_JOY_LEFT
        beq :+
        lda #<(-2 * SHIP_SPEED)
:       clc
        adc #SHIP_SPEED
        clc
        adc half_x,x
        cmp #LEFT
        bcc @steered
        cmp #RIGHT + 1
        bcs @steered
        jsr set_x
@steered:
        find_near FIRST_BOMB, FIRST_SHOT - 1, 4, 9
        bcs shoot
        jsr blast
        call cp_effect_start, music_tune + music_effect_lost
        rts

shoot:  dec reload_time
        bne @done
        inc reload_time
        lda cp_joy_held + CP_JOY_EITHER
        and #CP_JOY_FIRE
        beq @done
@free:  dex
        cpx #FIRST_SHOT
        bcc @done
        lda state,x
        bne @free
        lda #RELOAD
        sta reload_time
        lda #SHIP_Y - 12
        sta cp_sprite_y,x
        lda half_x + SHIP
        jsr set_x
        lda #fleet_anim_shot
        jsr appear
        call cp_effect_start, music_tune + music_effect_shot
@done:  rts

show_status:
        lda lives
        bne @playing
        print 14, invitation
        jmp show_score
@playing:
        print 14, labels
        ldx #21
        lda wave
        ldy #2
        jsr show_byte
        ldx #38
        lda lives
        ldy #1
        jsr show_byte
show_score:
        ldx #1
        jsr go_to_column
        ldy #DIGITS
        call cp_text_decimal, score
        rts

; Prints A with Y digits in column X.
show_byte:
        stx cp_text_column
        ldx #0
        jmp cp_text_number

go_to_column:
        ldy #0
        jmp cp_text_at

; The interrupts. Between the two modes the screen is blank, so neither needs exact timing.
ROM_FONT = $04                          ; in $D018

show_text:
        lda #$1b
        sta VIC_CONTROL_Y
        lda #$08
        sta VIC_CONTROL_X
        lda #sky_d018 & $f0 | ROM_FONT
        sta VIC_MEMORY
        jsr cp_mux_frame
        jmp cp_music_play

show_sky:
        lda #sky_d018
        sta VIC_MEMORY
        lda #$18
        sta VIC_CONTROL_X
        lda #$3b
        sta VIC_CONTROL_Y
        rts

.rodata
interrupts:
        .word 251, show_text
        .word 60, show_sky
        .word CP_RASTER_END

invitation: .byte "ORBIT GUARD    PRESS FIRE", 0
labels:     .byte "  WAVE            SHIPS  ", 0

.define PATHS waves_velocities + waves_ring_path, waves_velocities + waves_bow_path, waves_velocities + waves_saw_path
wave_path_low:  .lobytes PATHS
wave_path_high: .hibytes PATHS
wave_x:    .byte waves_ring_x, waves_bow_x, waves_saw_x
wave_y:    .byte waves_ring_y, waves_bow_y, waves_saw_y
wave_gap:  .byte waves_ring_frames / ALIENS, waves_bow_frames / ALIENS, waves_saw_frames / ALIENS
wave_look: .byte fleet_anim_crab, fleet_anim_moth, fleet_anim_drone
