; PAL and NTSC detection, and a tick that comes 50 times a second on both.
; Cycles: 38 for a tick

.include "hardware.inc"

.import cp_video_ntsc
.export cp_video_detect, cp_video_tick, cp_video_last_line, cp_video_ticked

NTSC_CYCLE = 6                          ; frames, of which one has no tick

.bss
cp_video_last_line: .res 1              ; the last raster line, less 256
cp_video_ticked:    .res 1              ; 1 if the latest frame had a tick, else 0
until_rest:         .res 1

.code

; cp_video_detect: find out how many lines a frame has.
; Outputs:  A = cp_video_ntsc, cp_video_last_line
; Clobbers: X. Holds interrupts off for up to two frames, and returns on line 0.
cp_video_detect:
        php
        sei
@leave: bit VIC_CONTROL_Y
        bmi @leave
@enter: bit VIC_CONTROL_Y
        bpl @enter
@watch: tax
        lda VIC_RASTER
        bit VIC_CONTROL_Y
        bmi @watch
        stx cp_video_last_line
        lda #NTSC_CYCLE
        sta until_rest
        lda #<290                       ; between 262 and 311
        cmp cp_video_last_line
        lda #0
        rol
        sta cp_video_ntsc
        plp
        rts

; cp_video_tick: count a frame. Call it once a frame, after cp_video_detect.
; Outputs:  C = A = cp_video_ticked
; Clobbers: N, Z. Keeps X, Y.
; Cycles:   at most 38
cp_video_tick:
        lda cp_video_ntsc
        beq @tick
        dec until_rest
        bne @tick
        lda #NTSC_CYCLE
        sta until_rest
        lda #0
        beq @done
@tick:  lda #1
@done:  sta cp_video_ticked
        cmp #1
        rts
