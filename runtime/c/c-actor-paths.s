; Actors on paths for cc65.

.include "cp_paths.inc"

.export _cp_actor_follow, _cp_actor_unfollow
.export _cp_actor_follow_paths := cp_actor_follow_paths
.export _cp_actor_leftward := cp_actor_leftward

.code

_cp_actor_unfollow:
        tax
        jmp cp_actor_unfollow

_cp_actor_follow:
        tax
        jsr cp_actor_follow
        ldx #0
        txa
        rol
        eor #1
        rts
