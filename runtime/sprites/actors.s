; A pool of actors: moves, animates and culls them, finds overlaps and fills the sprite table.
; Cycles: 6,886 in the worst frame for 24 actors

.include "cp_sprites.inc"
.include "cp_anim.inc"
.include "cp_actors.inc"
.include "opcodes.inc"
.include "sprites/actor-move.inc"

.import cp_anim_clock, cp_anim_due, cp_anim_step, cp_anim_find, cp_anim_begin, cp_video_ntsc
.importzp cp_anim_at

SCREEN_LEFT  = 24                       ; in sprite coordinates
SCREEN_TOP   = 50
FIRST_LINE   = 9                        ; above it, not even an expanded sprite shows
VIEW_LINES   = 250 - FIRST_LINE
VIEW_COLUMNS = 22                       ; of 16 pixels
HALF_COLUMNS = 8                        ; in 128 pixels
SPRITE_WIDTH = 24
PAL_X_GAP    = 8                        ; X runs to 503 on PAL and to 511 on NTSC

.bss
cp_actor_kind:       .res CP_SPRITES    ; 0 for a free place
cp_actor_flags:      .res CP_SPRITES
cp_actor_x_low:      .res CP_SPRITES    ; of the sprite's corner, in 16ths of a pixel
cp_actor_x_high:     .res CP_SPRITES
cp_actor_y_low:      .res CP_SPRITES
cp_actor_y_high:     .res CP_SPRITES
cp_actor_dx_low:     .res CP_SPRITES
cp_actor_dx_high:    .res CP_SPRITES
cp_actor_dy_low:     .res CP_SPRITES
cp_actor_dy_high:    .res CP_SPRITES
cp_actor_box_x:      .res CP_SPRITES
cp_actor_box_y:      .res CP_SPRITES
cp_actor_box_width:  .res CP_SPRITES
cp_actor_box_height: .res CP_SPRITES
cp_actor_category:   .res CP_SPRITES    ; what it is
cp_actor_mask:       .res CP_SPRITES    ; the categories that it looks for
ARRAY_COUNT = (* - cp_actor_kind) / CP_SPRITES
offset_x:            .res CP_SPRITES    ; from the origin to the corner
offset_y:            .res CP_SPRITES
box_top:             .res CP_SPRITES    ; on the screen
box_last:            .res CP_SPRITES    ; its last line plus 1, or 0 if it is out of view
seekers:             .res CP_SPRITES    ; the actors in view that have a mask
seeker_count:        .res 1

cp_actor_camera_x:   .res 2             ; the map pixel in the corner of the 320x200 area
cp_actor_camera_y:   .res 2
cp_actor_at_x:       .res 2             ; for cp_actor_place, in pixels
cp_actor_at_y:       .res 2
cp_actor_pair_count:  .res 1
cp_actor_pair_first:  .res CP_ACTOR_PAIRS
cp_actor_pair_second: .res CP_ACTOR_PAIRS

; The pass needs cp_anim_at only while it steps an animation.
scratch = cp_anim_at
line    = scratch
column  = scratch + 1

.segment "ALIGNED"
.align 256
low_nibble_up:
.repeat 256, i
        .byte <(i << 4)
.endrepeat
high_nibble_down:
.repeat 256, i
        .byte i >> 4
.endrepeat

.code

; cp_actor_init: empty the pool. It has cp_sprite_count places, so call the renderer's init first.
; Clobbers: A, X
cp_actor_init:
        lda #0
        sta cp_actor_pair_count
        ldx #3
:       sta cp_actor_camera_x,x
        dex
        bpl :-
        ldx #CP_SPRITES - 1
:       jsr cp_actor_remove
        dex
        bpl :-
        rts

; cp_actor_remove: free the place of actor X, and hide its sprite. Clobbers A.
cp_actor_remove:
        lda #0
        sta cp_actor_kind,x
        sta box_last,x
        lda #CP_SPRITE_HIDDEN
        sta cp_sprite_y,x
        jmp cp_anim_stop

; cp_actor_spawn: take the first free place for an invisible actor whose other fields are all 0.
; Inputs:   A = its kind, not 0
; Outputs:  X = the actor and C clear, or C set if the pool is full
; Clobbers: A, Y
cp_actor_spawn:
        ldx #0
@look:  ldy cp_actor_kind,x
        beq @found
        inx
        cpx cp_sprite_count
        bcc @look
        rts
@found: sta cp_actor_kind,x
        tya
        sta cp_sprite_flags,x
.repeat ARRAY_COUNT, i                  ; the offsets follow the arrays
        sta cp_actor_x_low + i * CP_SPRITES,x
.endrepeat
        lda #CP_ACTOR_INVISIBLE
        sta cp_actor_flags,x
        clc
        rts

; cp_actor_dress: make an actor visible, with the sprites of an entry. Then call cp_actor_play.
; Inputs:   X = the actor; A, Y = low and high address of the entry's `anims` plane
; Clobbers: A. Keeps X, Y.
cp_actor_dress:
        jsr cp_anim_use
        asl cp_actor_flags,x
        lsr cp_actor_flags,x
        rts

; cp_actor_play: as cp_anim_play, and take the animation's hitbox and origin.
cp_actor_play:
        cmp cp_anim_number,x
        beq @done
        jsr cp_anim_find
        ldy #0
.repeat CP_ANIM_HEAD_SIZE, i
        lda (cp_anim_at),y
.if i < CP_ANIM_BOX_X
        sta offset_x + i * CP_SPRITES,x
.else
        sta cp_actor_box_x + (i - CP_ANIM_BOX_X) * CP_SPRITES,x
.endif
        iny
.endrepeat
        jmp cp_anim_begin
@done:  rts

.macro place_axis at, offset, low, high
        .local positive
        ldy #0
        lda offset,x
        bpl positive
        dey
positive:
        clc
        adc at
        sta scratch
        tya
        adc at + 1
        tay
        lda low_nibble_up,y
        ldy scratch
        ora high_nibble_down,y
        sta high,x
        lda low_nibble_up,y
        sta low,x
.endmacro

; cp_actor_place: put the origin of actor X on the map pixel cp_actor_at_x, cp_actor_at_y.
; Clobbers: A, Y. Keeps X.
cp_actor_place:
        place_axis cp_actor_at_x, offset_x, cp_actor_x_low, cp_actor_x_high
        place_axis cp_actor_at_y, offset_y, cp_actor_y_low, cp_actor_y_high
        rts

; Sets two operands: what turns a position's low byte of pixels into a sprite coordinate less
; `first`, and the high byte of the position at which that is 0 to 15.
.macro aim_axis camera, edge, first, shift, coarse
        lda camera
        clc
        adc #<(first - edge)
        tax
        lda camera + 1
        adc #>(first - edge)
        tay
        lda low_nibble_up,y
        ora high_nibble_down,x
        sta coarse
        txa
        eor #$ff
        tax
        inx
        stx shift
.endmacro

; Leaves in A the low byte of pixels of a position whose high byte is in Y.
.macro pixels low
        lda low_nibble_up,y
        ldy low,x
        ora high_nibble_down,y
.endmacro

; cp_actor_update: let one frame pass. Main program only; then call the renderer's update.
; Inputs:   cp_actor_camera_x, cp_actor_camera_y
; Outputs:  the sprite table, cp_actor_pair_count and the pairs
; Clobbers: A, X, Y
cp_actor_update:
        lda #move - after_choice
        bne update

; cp_actor_update_still: the same for a game that has moved its actors itself.
cp_actor_update_still:
        lda #stay - after_choice
update: sta choice
        aim_axis cp_actor_camera_x, SCREEN_LEFT, 0, shift_x, coarse_x
        aim_axis cp_actor_camera_y, SCREEN_TOP, FIRST_LINE, shift_y, coarse_y
        inc cp_anim_clock
        lda cp_anim_clock
        sta clock
        lda #0
        sta seeker_count
        ldx cp_sprite_count
        bne next_actor

hide:   lda #CP_SPRITE_HIDDEN
        sta cp_sprite_y,x
no_box: lda #0
        sta box_last,x
next_actor:
        dex
        bmi find_pairs
        lda #0
clock = * - 1
        cmp cp_anim_due,x
        beq step
stepped:
        lda cp_actor_kind,x
        .byte OPCODE_BNE
choice: .byte 0
after_choice:
        beq next_actor
find_pairs:
        jmp seek
step:   jsr cp_anim_step
        jmp stepped
stay:   lda cp_actor_y_high,x
        jmp cull

move:   clc
        move_axis cp_actor_x_low, cp_actor_x_high, cp_actor_dx_low, cp_actor_dx_high
        clc
        move_axis cp_actor_y_low, cp_actor_y_high, cp_actor_dy_low, cp_actor_dy_high

; The high byte of a position counts 16 pixels. That tells within 15 whether an actor is in view,
; and the low byte of its pixels then tells exactly.
cull:   tay
        sec
        sbc #0
coarse_y = * - 1
        cmp #16
        bcs hide
        pixels cp_actor_y_low
        adc #0
shift_y = * - 1
        cmp #VIEW_LINES
        bcs hide
        sta line
        lda cp_actor_x_high,x
        tay
        sec
        sbc #0
coarse_x = * - 1
        sta column
        cmp #VIEW_COLUMNS + 1
        bcs outside
        pixels cp_actor_x_low
        adc #0
shift_x = * - 1
        sta cp_sprite_x,x
        bmi upper_half
        ldy column
        cmp #VIEW_COLUMNS * 16 - 256
        bcs past_right
        cpy #HALF_COLUMNS + 1
        lda cp_sprite_flags,x
        adc #0                          ; bit 0 is now set if the ninth bit has changed
        lsr
        bcs cross
in_view:
        lda line
        adc #FIRST_LINE
        ldy cp_actor_flags,x
        bmi invisible
        sta cp_sprite_y,x
box:    adc cp_actor_box_y,x
        bcs to_no_box
        sta box_top,x
        adc cp_actor_box_height,x
        bcs low_box
boxed:  sta box_last,x
        lda cp_actor_mask,x
        bne seeker
        jmp next_actor

upper_half:
        ldy column
        beq left_edge
x_is_low:
        lda cp_sprite_flags,x
        lsr
        bcc in_view
cross:  lda cp_sprite_flags,x
        eor #CP_SPRITE_X_HIGH
        sta cp_sprite_flags,x
        clc
        bcc in_view
past_right:
        cpy #HALF_COLUMNS + 1
        bcc x_is_low
to_hide:
        jmp hide
to_no_box:
        jmp no_box
low_box:
        lda #$ff
        bne boxed
invisible:
        tay
        lda #CP_SPRITE_HIDDEN
        sta cp_sprite_y,x
        tya
        bcc box
seeker: txa
        ldy seeker_count
        sta seekers,y
        inc seeker_count
        jmp next_actor

; An expanded sprite is still in view a little left of X = 0.
outside:
        cmp #<-2
        bcc to_hide
        pixels cp_actor_x_low
        clc
        adc shift_x
left_edge:
        cmp #<-SPRITE_WIDTH
        bcc to_hide
        ldy cp_video_ntsc
        bne :+
        sbc #PAL_X_GAP
:       sta cp_sprite_x,x
        lda cp_actor_flags,x
        bmi to_hide
        lda cp_sprite_flags,x
        ora #CP_SPRITE_X_HIGH
        sta cp_sprite_flags,x
        and #CP_SPRITE_EXPAND_X
        beq to_hide
        lda line
        clc
        adc #FIRST_LINE
        sta cp_sprite_y,x
        jmp no_box

.include "sprites/actor-pairs.inc"
