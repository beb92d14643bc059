; Moves actors along the paths that their objects have in a map with the option `paths`.
; Cycles: about 330 for an actor on its way, the follower's included

.include "cp_actors.inc"
.include "cp_paths.inc"
.include "cp_sprites.inc"
.include "cp_traj.inc"

; The arrays of the plane `objects`.
LEFT         = 1
TOP          = 3
FLAGS        = 9
PATH         = 15
PATH_OPTIONS = 17
HAS_PATH     = $02                      ; in FLAGS

.bss
cp_actor_leftward: .res CP_SPRITES      ; 1 if its latest step sideways was to the left
old_x:             .res CP_SPRITES

.data
was_moving:        .res CP_SPRITES, 0

.macro fetch array, target
        ldy #array
        jsr cp_actor_object_value
        sta target,x
.endmacro

.code

; cp_actor_follow: start an actor's follower at the beginning of its object's path.
; Inputs:   X = an actor that was spawned from an object
; Outputs:  C set if the object has no path; the follower is then stopped
; Clobbers: A, Y. Keeps X.
cp_actor_follow:
        jsr cp_actor_unfollow
        sta cp_actor_leftward,x
        ldy #FLAGS
        jsr cp_actor_object_value
        sec
        and #HAS_PATH
        beq @done
        sta was_moving,x
        fetch LEFT, cp_traj_x_low
        sta old_x,x
        fetch LEFT + 1, cp_traj_x_high
        fetch TOP, cp_traj_y_low
        fetch TOP + 1, cp_traj_y_high
        fetch PATH_OPTIONS, cp_traj_options
        txa
        pha
        ldy #PATH
        jsr cp_actor_object_value
        pha
        ldy #PATH + 1
        jsr cp_actor_object_value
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
