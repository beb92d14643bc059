; Moves up to 32 followers along the paths that the traj stage prepares.
; Cycles: 1,385 in the worst frame for 8 followers
;
; A frame adds one record's velocities to a follower's position. docs/runtime/traj.md describes
; the records.

.include "cp_traj.inc"

HALF_PIXEL      = $80
JUMP            = $80                   ; in a count of frames
FORWARD_LINK    = 1                     ; within a path's header
LINK_SIZE       = 2

.zeropage
record:         .res 2                  ; its low byte stays 0

.bss
cp_traj_x_low:  .res CP_TRAJ_MAX
cp_traj_x_high: .res CP_TRAJ_MAX
cp_traj_y_low:  .res CP_TRAJ_MAX
cp_traj_y_high: .res CP_TRAJ_MAX
cp_traj_options: .res CP_TRAJ_MAX
cp_traj_event:  .res CP_TRAJ_MAX
cp_traj_moving:
page:           .res CP_TRAJ_MAX
offset:         .res CP_TRAJ_MAX
frames_left:    .res CP_TRAJ_MAX        ; 0 in a path's last frame
ending:         .res CP_TRAJ_MAX        ; the distance to the link to take there
x_fraction:     .res CP_TRAJ_MAX
y_fraction:     .res CP_TRAJ_MAX

; Moves along one axis by the record's next two bytes, and leaves the carry for the high byte.
.macro move operation, fraction, low
        iny
        lda fraction,x
        operation (record),y
        sta fraction,x
        iny
        lda low,x
        operation (record),y
        sta low,x
.endmacro

.code

; cp_traj_update: move each follower by one frame.
; Clobbers: A, X, Y
; Cycles:   about 120 for a moving follower, up to 175 between segments, 12 for a still one
cp_traj_update:
        ldx #0                          ; the last follower
        bpl follower

at_end: tya
        clc
        adc ending,x
        sta cp_traj_event,x
        tay
        lda (record),y
        bmi stop
        sta frames_left,x
        iny
        lda (record),y
        sta offset,x
        dex
        bpl follower
        rts

stop:   lda #0
        sta page,x
        beq next

jump:   eor #JUMP
        sta frames_left,x
        iny
        lda (record),y
        sta offset,x
        iny
        lda (record),y
        clc
        adc record + 1
        sta page,x
        dex
        bpl follower
        rts

; Y is at the record's last byte.
count:  dec frames_left,x
        bmi at_end
        bne next
        iny
        lda (record),y
        bmi jump
        sta frames_left,x
        iny
        tya
        sta offset,x
next:   dex
        bmi done
follower:
        lda page,x
        beq next
        sta record + 1
        ldy offset,x
        lda cp_traj_options,x
        eor (record),y
        asl                             ; carry: to the left; negative: up
        bmi upwards
        bcs left_down
        move adc, x_fraction, cp_traj_x_low
        bcc down
        inc cp_traj_x_high,x
start_down:
        clc
down:   move adc, y_fraction, cp_traj_y_low
        bcc count
        inc cp_traj_y_high,x
        bcs count
done:   rts

left_down:
        move sbc, x_fraction, cp_traj_x_low
        bcs start_down
        dec cp_traj_x_high,x
        bcc down

upwards:
        bcc right_up
        move sbc, x_fraction, cp_traj_x_low
        bcs up
        dec cp_traj_x_high,x
start_up:
        sec
up:     move sbc, y_fraction, cp_traj_y_low
        bcc @borrow
        jmp count
@borrow:
        dec cp_traj_y_high,x
        jmp count

right_up:
        move adc, x_fraction, cp_traj_x_low
        bcc start_up
        inc cp_traj_x_high,x
        bcs up

; cp_traj_init: stop all followers, and say how many the game uses. Call it first.
; Inputs:   A = 1 to CP_TRAJ_MAX
; Clobbers: A, X
cp_traj_init:
        tax
        dex
        stx cp_traj_update + 1
        lda #0
        sta record
@clear: sta page,x
        sta cp_traj_event,x
        dex
        bpl @clear
        rts

; cp_traj_start: put a follower on a path, from where it is now and with its cp_traj_options.
; Inputs:   A, X = low and high byte of the path's address; Y = the follower
; Outputs:  X = the follower
; Clobbers: A, Y. Must not be interrupted by cp_traj_update.
cp_traj_start:
        stx record + 1
        pha
        tya
        tax
        lda #HALF_PIXEL
        sta x_fraction,x
        sta y_fraction,x
        asl
        sta cp_traj_event,x
        lda cp_traj_options,x
        and #CP_TRAJ_LOOP | CP_TRAJ_PING_PONG | CP_TRAJ_REVERSE
        tay
        lda endings,y
        sta ending,x
        cpy #CP_TRAJ_REVERSE
        pla
        bcc @link
        adc #LINK_SIZE - 1
@link:  adc #FORWARD_LINK
        tay
        lda (record),y
        sta frames_left,x
        iny
        lda (record),y
        sta offset,x
        lda record + 1
        sta page,x
        rts

.rodata
; The links, by options: once, loop, there and back, ping-pong for ever; then the same in reverse.
endings:
        .byte 1, 3, 5, 9, 1, 3, 7, 9
