; Plays the animations of the sprites stage into the sprite table.
; Cycles: 1,559 in the worst frame for 24 sprites

.include "cp_sprites.inc"
.include "cp_anim.inc"

.export cp_anim_clock, cp_anim_due, cp_anim_step, cp_anim_find, cp_anim_begin
.exportzp cp_anim_at

NO_ANIMATION = $ff
GAME_FLAGS   = CP_SPRITE_X_HIGH | CP_SPRITE_BEHIND

.zeropage
cp_anim_at:     .res 2

.bss
cp_anim_number: .res CP_SPRITES         ; the one that plays
cp_anim_done:   .res CP_SPRITES         ; 1 once it has ended or was stopped, else 0
cp_anim_color:  .res CP_SPRITES         ; replaces the frames' colour, or CP_ANIM_OWN_COLOR
cp_anim_due:    .res CP_SPRITES         ; the clock at the next step
cp_anim_clock:  .res 1
plane_low:      .res CP_SPRITES
plane_high:     .res CP_SPRITES
step_low:       .res CP_SPRITES
step_high:      .res CP_SPRITES

.rodata
stopped:        .byte 0, 0, 0

.code

; cp_anim_init: stop all animations. Clobbers A, X.
cp_anim_init:
        ldx #CP_SPRITES - 1
:       jsr cp_anim_stop
        dex
        bpl :-
        rts

; cp_anim_use: say which plane a sprite plays from.
; Inputs:   X = the sprite; A, Y = low and high address of an `anims` plane
; Clobbers: A. Keeps X, Y.
cp_anim_use:
        sta plane_low,x
        tya
        sta plane_high,x
        lda #CP_ANIM_OWN_COLOR
        sta cp_anim_color,x
        ; falls through

; cp_anim_stop: hold the frame that sprite X shows. Clobbers A.
cp_anim_stop:
        lda #NO_ANIMATION
        sta cp_anim_number,x
        lda #<stopped
        sta step_low,x
        lda #>stopped
        sta step_high,x
finish: lda #1
        sta cp_anim_done,x
        rts

; cp_anim_play: start an animation, unless it is the sprite's current one.
; Inputs:   X = the sprite; A = ENTRY_anim_NAME
; Clobbers: A, Y. Keeps X.
cp_anim_play:
        cmp cp_anim_number,x
        bne cp_anim_restart
        rts

; cp_anim_restart: the same, but from its first frame in any case.
cp_anim_restart:
        jsr cp_anim_find
        ; falls through

; Shows the first step of the animation whose head is at cp_anim_at.
cp_anim_begin:
        lda #0
        sta cp_anim_done,x
        lda cp_anim_at
        clc
        adc #CP_ANIM_HEAD_SIZE
        sta cp_anim_at
        bcc read_step
        inc cp_anim_at + 1
        bcs read_step

; Makes A the number of sprite X's animation, and points cp_anim_at at its head.
cp_anim_find:
        sta cp_anim_number,x
        asl
        tay
        lda plane_high,x
        adc #0
        sta cp_anim_at + 1
        lda plane_low,x
        sta cp_anim_at
        clc
        adc (cp_anim_at),y
        pha
        iny
        lda plane_high,x
        adc (cp_anim_at),y
        sta cp_anim_at + 1
        pla
        sta cp_anim_at
        rts

at_end: iny
        lda (cp_anim_at),y
        iny
        ora (cp_anim_at),y
        beq finish
        dey
        lda cp_anim_at
        sec
        sbc (cp_anim_at),y
        pha
        iny
        lda cp_anim_at + 1
        sbc (cp_anim_at),y
        sta cp_anim_at + 1
        pla
        sta cp_anim_at
        jmp read_step

; Shows the next step of sprite X, whose time has come. Clobbers A, Y.
cp_anim_step:
        lda step_low,x
        sta cp_anim_at
        lda step_high,x
        sta cp_anim_at + 1
read_step:
        ldy #0
        lda (cp_anim_at),y
        beq at_end
        clc
        adc cp_anim_clock
        sta cp_anim_due,x
        iny
        lda (cp_anim_at),y
        sta cp_sprite_pointer,x
        iny
        lda (cp_anim_at),y
        sta cp_sprite_overlay,x
        iny
        lda cp_anim_color,x
        bpl @tinted
        lda (cp_anim_at),y
@color: sta cp_sprite_color,x
        iny
        lda cp_sprite_flags,x
        and #GAME_FLAGS
        ora (cp_anim_at),y
        sta cp_sprite_flags,x
        tya
        sec
        adc cp_anim_at
        sta step_low,x
        lda cp_anim_at + 1
        adc #0
        sta step_high,x
        rts
@tinted:
        lda (cp_anim_at),y
        and #$f0
        ora cp_anim_color,x
        jmp @color

; cp_anim_update: let one frame pass for all sprites. cp_actor_update does this by itself.
; Clobbers: A, X, Y
cp_anim_update:
        inc cp_anim_clock
        ldx cp_sprite_count
@next:  lda cp_anim_clock
@quiet: dex
        bmi stepped
        cmp cp_anim_due,x
        bne @quiet
        jsr cp_anim_step
        jmp @next
stepped:
        rts
