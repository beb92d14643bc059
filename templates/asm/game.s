; Take every gem to reach the next level, and keep off the slimes and the spikes.

.include "hardware.inc"
.include "cp_actors.inc"
.include "cp_collide.inc"
.include "cp_input.inc"
.include "cp_map.inc"
.include "cp_motion.inc"
.include "cp_music.inc"
.include "cp_raster.inc"
.include "cp_sprites.inc"
.include "assets.inc"

LAST_LEVEL  = level2_id
ACTORS      = 16
WALK_SPEED  = 24                        ; in 16ths of a pixel a frame
JUMP_SPEED  = 72
SLIME_SPEED = 8
BLACK       = 0
RED         = 2
GREEN       = 5

; Calls a routine with a word in A and X.
.macro call routine, word
        lda #<(word)
        ldx #>(word)
        jsr routine
.endmacro

.zeropage
level:      .res 1
gems_left:  .res 1
hero:       .res 1                      ; its number among the actors
contacts:   .res 1
faces_left: .res 1                      ; 0 or 1

.segment "STARTUP"
        lda #ACTORS
        ldx #CP_SPRITE_MULTI
        jsr cp_mux_init
        lda #>(screen_address + SPRITE_POINTERS)
        sta cp_sprite_pointer_page
        lda #hero_d025
        sta VIC_SPRITE_SHARED
        lda #hero_d026
        sta VIC_SPRITE_SHARED + 1
        call cp_raster_install, interrupts
        call cp_music_init, music_tune

first_level:
        lda #level1_id
        sta level
play:   jsr start_level
@frame: jsr play_frame
        lda gems_left
        beq @won
        lda contacts
        and #CP_CONTACT_DANGER
        beq @frame
        call cp_effect_start, music_tune + music_effect_ouch
        lda #RED
        jsr end_level
        jmp play
@won:   lda #GREEN
        jsr end_level
        lda level
        cmp #LAST_LEVEL
        beq first_level
        inc level
        jmp play

.code
start_level:
        jsr cp_actor_init
        jsr cp_mux_update
@load:  lda level
        ldx #0
        jsr cp_load
        bcc @loaded
        inc VIC_BORDER
        jmp @load
@loaded:
        lda #BLACK
        sta VIC_BORDER
        jsr draw_level
        lda cp_map_objects
        ldx cp_map_objects + 1
        jsr cp_actor_use_objects
        jsr cp_actor_spawn_objects
        lda #0
        sta gems_left
        sta contacts
        sta faces_left
        ldx #ACTORS - 1
@actor: lda #1
        sta cp_actor_category,x
        ldy cp_actor_kind,x
        cpy #level1_kind_hero
        bne :+
        stx hero
        sta cp_actor_mask,x             ; so that every overlap with the hero is reported
:       cpy #level1_kind_gem
        bne :+
        inc gems_left
:       cpy #level1_kind_slime
        bne :+
        lda #SLIME_SPEED
        sta cp_actor_dx_low,x
:       dex
        bpl @actor
        rts

draw_level:
        call cp_map_use, level1_info
        lda #0
        sta cp_map_x
        sta cp_map_x + 1
        sta cp_map_y
        sta cp_map_y + 1
        sta cp_map_draw_screen
        lda #>screen_address
        sta cp_map_draw_screen + 1
        lda #40
        sta cp_map_draw_columns
        lda #25
        sta cp_map_draw_rows
        jsr cp_map_draw
        lda #>screen_address
        jmp cp_map_show

play_frame:
        jsr cp_raster_wait
        jsr walk
        jsr jump
        ldx hero
        jsr cp_motion_fall
        lda #0
        jsr cp_sweep
        sta contacts
        jsr move_slimes
        jsr cp_actor_update_still
        jsr touch_things
        jmp cp_mux_update

walk:   jsr cp_joy_update
        ldx hero
        ldy #0
        and #CP_JOY_LEFT | CP_JOY_RIGHT
        beq @stand
        and #CP_JOY_LEFT
        beq :+
        iny
:       sty faces_left
        lda push,y
        ldy #WALK_SPEED
        jsr cp_motion_accelerate_x
        ldy faces_left
        lda walking,y
        jmp cp_actor_play
@stand: lda #4
        jsr cp_motion_friction_x
        ldy faces_left
        lda standing,y
        jmp cp_actor_play

jump:   lda contacts
        and #CP_CONTACT_FLOOR
        beq @done
        lda cp_joy_pressed + CP_JOY_EITHER
        and #CP_JOY_FIRE | CP_JOY_UP
        beq @done
        ldx hero
        lda #<-JUMP_SPEED
        sta cp_actor_dy_low,x
        lda #>-JUMP_SPEED
        sta cp_actor_dy_high,x
        call cp_effect_start, music_tune + music_effect_jump
@done:  rts

move_slimes:
        ldx #ACTORS - 1
@actor: lda cp_actor_kind,x
        cmp #level1_kind_slime
        bne @next
        lda #CP_SWEEP_KEEP_SPEED | CP_SWEEP_WALLS_ONLY
        jsr cp_sweep
        and #CP_CONTACT_LEFT | CP_CONTACT_RIGHT
        beq @next
        lda #16                         ; keep all of the speed
        jsr cp_motion_bounce_x
@next:  dex
        bpl @actor
        rts

touch_things:
        dec cp_actor_pair_count
        bmi @done
        ldy cp_actor_pair_count
        ldx cp_actor_pair_second,y
        lda cp_actor_kind,x
        cmp #level1_kind_gem
        beq @gem
        cmp #level1_kind_slime
        bne touch_things
        lda #CP_CONTACT_DANGER
        sta contacts
        bne touch_things
@gem:   jsr cp_actor_remove
        dec gems_left
        call cp_effect_start, music_tune + music_effect_gem
        jmp touch_things
@done:  rts

; Shows the colour A in the border for a moment.
end_level:
        sta VIC_BORDER
        ldx #30
:       jsr cp_raster_wait
        dex
        bne :-
        rts

.rodata
; By faces_left.
push:     .byte 4, <-4
walking:  .byte hero_anim_walk, hero_anim_walk_x
standing: .byte hero_anim_stand, hero_anim_stand_x

interrupts:
        .word 251, cp_mux_frame
        .word 251, cp_music_play
        .word CP_RASTER_END
