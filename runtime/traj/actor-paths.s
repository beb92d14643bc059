; Moves actors along the paths that their objects have in a map with the option `paths`.
; Cycles: 3,026 in the worst frame for 8 actors, with their followers

.include "cp_actors.inc"
.include "cp_paths.inc"
.include "cp_sprites.inc"
.include "cp_traj.inc"

; The arrays of the plane `objects`.
LEFT         = 1
TOP          = 3
FLAGS        = 9
PATH         = 15                       ; a word, and then the options
HAS_PATH     = $02                      ; in FLAGS

.bss
cp_actor_leftward: .res CP_SPRITES      ; 1 if its latest step sideways was to the left
old_x:             .res CP_SPRITES

.data
was_moving:        .res CP_SPRITES, 0

.code

; cp_actor_follow: start an actor's follower at the beginning of its object's path.
; Inputs:   X = an actor that was spawned from an object
; Outputs:  C set if the object has no path; the follower is then stopped
; Clobbers: A, Y. Keeps X.
cp_actor_follow:
        jsr cp_actor_unfollow
        sta cp_actor_leftward,x
        ldy #LEFT
        jsr cp_actor_object_value
        sta cp_traj_x_low,x
        sta old_x,x
        jsr cp_actor_object_next
        sta cp_traj_x_high,x
        jsr cp_actor_object_next
        sta cp_traj_y_low,x
        jsr cp_actor_object_next
        sta cp_traj_y_high,x
        ldy #FLAGS - (TOP + 1)
        jsr skip_arrays
        sec
        and #HAS_PATH
        beq @done
        sta was_moving,x
        txa
        pha
        ldy #PATH - FLAGS
        jsr skip_arrays
        pha
        jsr cp_actor_object_next
        tay
        jsr cp_actor_object_next
        sta cp_traj_options,x
        tya
        stx @actor
        tax
        pla
        ldy #0
@actor = * - 1
        jsr cp_traj_start
        pla
        tax
        clc
@done:  rts

; Returns the object's byte Y arrays further on.
skip_arrays:
        jsr cp_actor_object_next
        dey
        bne skip_arrays
        rts

; cp_actor_follow_paths: call cp_traj_update, and put each actor whose follower has moved there.
; The follower of a free place is stopped.
; Clobbers: A, X, Y. Main program only.
cp_actor_follow_paths:
        jsr cp_traj_update
        ldx cp_sprite_count
@next:  dex
        bmi @done
        lda was_moving,x
        beq @next
        lda cp_traj_moving,x
        sta was_moving,x
        ldy cp_actor_kind,x
        beq @free
        lda cp_traj_x_low,x
        sta cp_actor_at_x
        tay
        sec
        sbc old_x,x
        beq @place
        asl
        lda #0
        rol
        sta cp_actor_leftward,x
        tya
        sta old_x,x
@place: lda cp_traj_x_high,x
        sta cp_actor_at_x + 1
        lda cp_traj_y_low,x
        sta cp_actor_at_y
        lda cp_traj_y_high,x
        sta cp_actor_at_y + 1
        jsr cp_actor_place
        jmp @next
@free:  jsr cp_actor_unfollow
        jmp @next
@done:  rts

; cp_actor_unfollow: take actor X off its path. Returns A = 0.
cp_actor_unfollow:
        lda #0
        sta cp_traj_moving,x
        sta was_moving,x
        rts
