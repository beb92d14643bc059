; Actors from a map's objects for cc65.

.include "cp_actors.inc"

.import popa
.export _cp_actor_use_objects := cp_actor_use_objects
.export _cp_actor_object_low := cp_actor_object_low
.export _cp_actor_object_high := cp_actor_object_high
.export _cp_actor_spawn_objects
.export _cp_actor_spawn_object
.export _cp_actor_object_value

.code

_cp_actor_spawn_objects:
        jsr cp_actor_spawn_objects
        ldx #0
        txa
        rol
        eor #1
        rts

_cp_actor_spawn_object:
        jsr cp_actor_spawn_object
        txa
        bcc :+
        lda #$ff
:       ldx #0
        rts

_cp_actor_object_value:
        pha
        jsr popa
        tax
        pla
        tay
        jsr cp_actor_object_value
        ldx #0
        rts
