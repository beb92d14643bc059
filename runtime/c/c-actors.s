; The actors for cc65.

.include "cp_actors.inc"

.import popa, popax
.export _cp_actor_kind := cp_actor_kind
.export _cp_actor_flags := cp_actor_flags
.export _cp_actor_x_low := cp_actor_x_low
.export _cp_actor_x_high := cp_actor_x_high
.export _cp_actor_y_low := cp_actor_y_low
.export _cp_actor_y_high := cp_actor_y_high
.export _cp_actor_dx_low := cp_actor_dx_low
.export _cp_actor_dx_high := cp_actor_dx_high
.export _cp_actor_dy_low := cp_actor_dy_low
.export _cp_actor_dy_high := cp_actor_dy_high
.export _cp_actor_box_x := cp_actor_box_x
.export _cp_actor_box_y := cp_actor_box_y
.export _cp_actor_box_width := cp_actor_box_width
.export _cp_actor_box_height := cp_actor_box_height
.export _cp_actor_category := cp_actor_category
.export _cp_actor_mask := cp_actor_mask
.export _cp_actor_camera_x := cp_actor_camera_x
.export _cp_actor_camera_y := cp_actor_camera_y
.export _cp_actor_pair_count := cp_actor_pair_count
.export _cp_actor_pair_first := cp_actor_pair_first
.export _cp_actor_pair_second := cp_actor_pair_second
.export _cp_actor_init := cp_actor_init
.export _cp_actor_update := cp_actor_update
.export _cp_actor_update_still := cp_actor_update_still
.export _cp_actor_spawn
.export _cp_actor_dress
.export _cp_actor_play
.export _cp_actor_place
.export _cp_actor_remove

.code

_cp_actor_spawn:
        jsr cp_actor_spawn
        txa
        bcc :+
        lda #$ff
:       ldx #0
        rts

_cp_actor_dress:
        pha
        txa
        pha
        jsr popa
        tax
        pla
        tay
        pla
        jmp cp_actor_dress

_cp_actor_play:
        pha
        jsr popa
        tax
        pla
        jmp cp_actor_play

_cp_actor_place:
        sta cp_actor_at_y
        stx cp_actor_at_y + 1
        jsr popax
        sta cp_actor_at_x
        stx cp_actor_at_x + 1
        jsr popa
        tax
        jmp cp_actor_place

_cp_actor_remove:
        tax
        jmp cp_actor_remove
