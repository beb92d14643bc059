; Plays a tune at its own rate, and shows its title.

.include "view/display.inc"

.import view_poll, cp_video_detect
.import asset_init, asset_play, asset_start_song, asset_cia_timer, asset_port
.import asset_view_d018, asset_view_dd00, asset_view_subtunes
.export view_start

KERNAL_IS_PAL   = $02a6
TIMER_RUN       = $11                   ; load the timer and start it
SUBTUNE_FRAMES  = 100
LIGHT_GREY      = 15
; The viewer may lie under a ROM, so none is switched in.
TUNE_PORT       = PORT_IO - (asset_port = PORT_RAM)

.code

view_start:
        ldx #0
        stx VIC_BORDER
        stx VIC_BACKGROUND
        stx VIC_RASTER
        lda #LIGHT_GREY
        fill_color_ram
        display asset_view_dd00, asset_view_d018, FORTY_WIDE, SHOW_TEXT
        jsr cp_video_detect
        eor #1
        sta KERNAL_IS_PAL
        lda #<asset_cia_timer
        sta CIA1_TIMER_A
        lda #>asset_cia_timer
        sta CIA1_TIMER_A + 1
        lda #TIMER_RUN
        sta CIA1_CONTROL_A
        lda #<(asset_start_song - 1)
        jsr init

@wait:  lda #<(asset_cia_timer <> 0)
        and CIA1_INTERRUPT
        beq @frame
        jsr play
@frame: lda VIC_IRQ_STATUS
        and #1
        beq @wait
        sta VIC_IRQ_STATUS
        lda #<(asset_cia_timer <> 0)
        bne @poll
        jsr play
@poll:  jsr view_poll
        lda #<asset_view_subtunes
        beq @wait

        ; A file of effects plays each in turn.
        dec frames_left
        bne @wait
        lda #SUBTUNE_FRAMES
        sta frames_left
        inc subtune
        lda subtune
        cmp #<asset_view_subtunes
        bcc @start
        lda #0
        sta subtune
@start: jsr init
        jmp @wait

init:   ldx #<TUNE_PORT
        stx CPU_PORT
        ldx #0
        ldy #0
        jsr asset_init
        jmp leave_tune

play:   lda #<TUNE_PORT
        sta CPU_PORT
        jsr asset_play
leave_tune:
        sei
        lda #PORT_IO
        sta CPU_PORT
        rts

.data
frames_left:    .byte SUBTUNE_FRAMES
subtune:        .byte 0
