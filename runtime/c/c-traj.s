; The followers of trajectories for cc65.

.include "cp_traj.inc"

.import popa, popptr1
.importzp ptr1, ptr2
.export _cp_traj_init := cp_traj_init, _cp_traj_update := cp_traj_update
.export _cp_traj_x_low := cp_traj_x_low, _cp_traj_x_high := cp_traj_x_high
.export _cp_traj_y_low := cp_traj_y_low, _cp_traj_y_high := cp_traj_y_high
.export _cp_traj_moving := cp_traj_moving, _cp_traj_event := cp_traj_event
.export _cp_traj_place, _cp_traj_start, _cp_traj_x, _cp_traj_y

.code

_cp_traj_place:
        sta ptr2
        stx ptr2 + 1
        jsr popptr1
        jsr popa
        tax
        lda ptr1
        sta cp_traj_x_low,x
        lda ptr1 + 1
        sta cp_traj_x_high,x
        lda ptr2
        sta cp_traj_y_low,x
        lda ptr2 + 1
        sta cp_traj_y_high,x
        rts

_cp_traj_start:
        pha
        jsr popptr1                     ; the options and the follower; keeps X
        ldy ptr1 + 1
        lda ptr1
        sta cp_traj_options,y
        pla
        jmp cp_traj_start

_cp_traj_x:
        tay
        lda cp_traj_x_low,y
        ldx cp_traj_x_high,y
        rts

_cp_traj_y:
        tay
        lda cp_traj_y_low,y
        ldx cp_traj_y_high,y
        rts
