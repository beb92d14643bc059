; Reads both joysticks, with presses and releases.
; Cycles: 211 for both ports

.include "kit/input-ports.inc"

SWITCHES = CP_JOY_UP | CP_JOY_DOWN | CP_JOY_LEFT | CP_JOY_RIGHT | CP_JOY_FIRE

.data
cp_joy_held:     .byte 0, 0, 0          ; by CP_JOY_EITHER, CP_JOY_1 and CP_JOY_2
cp_joy_pressed:  .byte 0, 0, 0
cp_joy_released: .byte 0, 0, 0

.code

; cp_joy_update: read the ports. Call it once a frame, with I/O visible.
; Outputs:  the three arrays; A = what is held in either port
; Clobbers: X, Y
cp_joy_update:
        php
        sei                             ; the KERNAL's interrupt would select a row
        select_no_row
        ldy CIA1_PORT_A
        lda CIA1_PORT_B
        plp
        ldx #CP_JOY_1
        jsr note_port
        tya
        ldx #CP_JOY_2
        jsr note_port
        lda cp_joy_held + CP_JOY_1
        ora cp_joy_held + CP_JOY_2
        ldx #CP_JOY_EITHER
        jsr note
        lda cp_joy_held + CP_JOY_EITHER
        rts

note_port:
        and #SWITCHES
        eor #SWITCHES
note:   note_edges cp_joy_held, cp_joy_pressed, cp_joy_released, x
        rts
