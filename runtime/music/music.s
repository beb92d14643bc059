; Plays the songs and sound effects that the song stage makes from JSON.
; Cycles: at most 450 in a frame, with or without an effect
;
; The host works out every frequency and cuts each voice into phrases, so a tick only copies
; bytes. One voice a tick may go on to its next phrase; the host ends phrases where that is in
; time. docs/song-format.md describes the data.

.include "hardware.inc"
.include "opcodes.inc"

.import cp_video_ntsc
.export cp_music_init, cp_music_play, cp_music_stop, cp_music_pause, cp_music_resume
.export cp_music_volume, cp_music_fade, cp_music_playing
.export cp_effect_start, cp_effect_playing

FREQUENCY       = SID
PULSE_WIDTH     = SID + 2
CONTROL         = SID + 4
ATTACK_DECAY    = SID + 5
SUSTAIN_RELEASE = SID + 6
FILTER          = SID + $15
VOICE_SIZE      = 7
EFFECT_VOICE    = 2 * VOICE_SIZE

NTSC_HEADER     = 49                    ; the one for PAL is at 0
LEAD_IN         = 5                     ; the tick of the first notes; all phrases are ready by then
PATCHED         = $ffff

.zeropage
pointer:        .res 2                  ; its low byte is 0 outside cp_music_init
effect:         .res 2

; Plays one voice's tick. Carry is clear before and after.
.macro voice registers, next_turn
.if registers = 0
gate:   .byte OPCODE_RTS                ; becomes the same DEC while a song plays
        .word timer
.else
        dec timer
.endif
        beq fetch
        ldy #0
other:
.if registers = ::EFFECT_VOICE
        lda sound + registers           ; after an effect, wait for a new note
        beq done
.endif
        ldx #registers
        jsr modulate
        bcc done

timer:  .byte 0
phrase: .byte 0                         ; the next one
passes: .byte 0                         ; of the current loop, so far
following:
        .byte next_turn

fetch:  ldx #0                          ; the phrase's bytes that are left
        dex
ticks:  lda PATCHED,x
        sta timer
        dex
sounds: ldy PATCHED,x
        stx fetch + 1
.if registers = ::EFFECT_VOICE
muted:  lda #0
        bne done
.endif
note:   ldx PATCHED,y
        beq other
        stx CONTROL + registers
        sty sound + registers
attack: lda PATCHED,y
        sta ATTACK_DECAY + registers
sustain:
        lda PATCHED,y
        sta SUSTAIN_RELEASE + registers
width_low:
        lda PATCHED,y
        sta PULSE_WIDTH + registers
        sta width + registers
width_high:
        lda PATCHED,y
        sta PULSE_WIDTH + 1 + registers
low:    lda PATCHED,y
        sta FREQUENCY + registers
high:   lda PATCHED,y
        sta FREQUENCY + 1 + registers
chain:  lda PATCHED,y
        sta link + registers
        inx
        stx CONTROL + registers
done:
.endmacro

.code

; The voices come first, so that the third stays muted in the tick of the effect's last step.
step_effect:
        jsr play_voices
        dec cp_effect_playing
        bne @done
        ldy effect_position
        lda (effect),y
        sta cp_effect_playing
        iny
        lda (effect),y
        sta FREQUENCY + EFFECT_VOICE
        iny
        lda (effect),y
        sta FREQUENCY + 1 + EFFECT_VOICE
        iny
        lda (effect),y
        sta CONTROL + EFFECT_VOICE
        iny
        sty effect_position
@done:  rts

skip_frame:
        lda divider_start
        sta divider
        rts

; cp_music_play: play one frame of the song and the effect. Call it once a frame, with decimal
; mode off and I/O switched in. It is safe before cp_music_init.
; Clobbers: A, X, Y
; Cycles:   at most 450 with rts, for any song and effect
cp_music_play:
        lsr divider
        bcs skip_frame
        lda cp_effect_playing
        bne step_effect
play_voices:
.scope voice1
        voice 0, <TURN2
.endscope
.scope voice2
        voice ::VOICE_SIZE, <TURN3
.endscope
.scope voice3
        voice ::EFFECT_VOICE, 0
.endscope

; A turn is the distance to a voice's code, or 0 for the fade's turn.
TURN1 = 1
TURN2 = voice2::fetch - voice1::fetch + TURN1
TURN3 = voice3::fetch - voice1::fetch + TURN1
cp_effect_playing = voice3::muted + 1

turn:   ldx #0
        beq step_fade
        lda voice1::following - TURN1,x
        sta turn + 1
        lda voice1::fetch + 1 - TURN1,x
        bne return
        ldy voice1::phrase - TURN1,x
phrase_size:
        lda PATCHED,y
        sta voice1::fetch + 1 - TURN1,x
phrase_low:
        lda PATCHED,y
        sta voice1::ticks + 1 - TURN1,x
        sta voice1::sounds + 1 - TURN1,x
phrase_high:
        lda PATCHED,y
        sta voice1::ticks + 2 - TURN1,x
        sta voice1::sounds + 2 - TURN1,x
phrase_passes:
        lda PATCHED,y
        beq phrase_link
        isc voice1::passes - TURN1,x    ; carry is clear, so the table holds one more
        bne phrase_link
        sta voice1::passes - TURN1,x
        inc voice1::phrase - TURN1,x
return: rts
phrase_link:
        lda PATCHED,y
        sta voice1::phrase - TURN1,x
        rts

step_fade:
        inc turn + 1
        dec fade_wait
        bne return
        lda fade_period
        sta fade_wait
        lda volume
        cmp target
        beq return
        bcc @up
        sbc #2
        clc
@up:    adc #1
        jmp set_volume

; Y = a sound that starts no note, or 0 to go on with the current one; X = the voice's registers.
modulate:
        tya
        bne change
        ldy sound,x
sweep:  lda PATCHED,y
        beq chain_page
        adc width,x                     ; the nibbles are swapped, so one byte serves both registers
        adc #0
        sta width,x
        sta PULSE_WIDTH,x
        sta PULSE_WIDTH + 1,x
chain_page:
        lda PATCHED,y
        beq @done
        sta pointer + 1
        ldy link,x
        lda (pointer),y
        sta FREQUENCY,x
        iny
        lda (pointer),y
        sta FREQUENCY + 1,x
        iny
        lda (pointer),y
        sta link,x
@done:  rts

change: lda PATCHED,y
        sta CONTROL,x
        and #1
        beq released
        tya
        sta sound,x
tied_chain:
        lda PATCHED,y
        sta link,x
tied_low:
        lda PATCHED,y
        sta FREQUENCY,x
tied_high:
        lda PATCHED,y
        sta FREQUENCY + 1,x
        rts

; Each voice has three bytes at the distance of its registers; the rest fills the gaps.
state:
sound:          .byte 0                 ; 0 when the voice is not the song's
link:           .byte 0
width:          .byte 0
volume:         .byte 0                 ; with the filter's mode, as is target
target:         .byte 0
divider:        .byte 0
divider_start:  .byte 0
                .res 3, 0
cp_music_playing: .byte 0
fade_wait:      .byte 0
fade_period:    .byte 0
effect_position: .byte 0
                .res 3, 0
STATE_SIZE = * - state

released:
        dey                             ; sound 1 ends the song
        bne @done
        sty cp_music_playing
@done:  rts

; Where the header's words go. The first ones go into all three voices.
.macro place address
        .byte address - (voice3::note + 1)
.endmacro
places: place voice3::note + 1
        place voice3::attack + 1
        place voice3::sustain + 1
        place voice3::width_low + 1
        place voice3::width_high + 1
        place voice3::low + 1
        place voice3::high + 1
        place voice3::chain + 1
VOICE_WORDS = * - places
        place sweep + 1
        place chain_page + 1
        place change + 1
        place tied_low + 1
        place tied_high + 1
        place tied_chain + 1
        place phrase_size + 1
        place phrase_low + 1
        place phrase_high + 1
        place phrase_passes + 1
        place phrase_link + 1
        place volume
        place divider
WORDS = * - places
.assert NTSC_HEADER = 2 * WORDS + 7, error, "the header's size has changed"

; cp_music_init: start a song. cp_video_detect must have run. Stops any effect.
; Inputs:   A, X = low and high byte of the song's address, which is at the start of a page
; Clobbers: A, X, Y
cp_music_init:
        php
        sei
        stx pointer + 1
        jsr cp_music_stop
        tay
        ldx cp_video_ntsc
        beq @header
        lda #NTSC_HEADER
@header:
        sta pointer
@word:  tya
        lsr
        tax
        lda places,x
        adc #0
        tax
        lda (pointer),y
        cpy #2 * VOICE_WORDS
        bcs @once
        sta voice1::note + 1,x
        sta voice2::note + 1,x
@once:  sta voice3::note + 1,x
        iny
        cpy #2 * WORDS
        bne @word

        ldx #3
@filter:
        lda (pointer),y
        sta FILTER,x
        iny
        dex
        bpl @filter
        stx cp_music_playing

        ldx #TURN1
@voice: lda (pointer),y
        iny
        sta voice1::phrase - TURN1,x
        lda #LEAD_IN
        sta voice1::timer - TURN1,x
        lda #0
        sta voice1::passes - TURN1,x
        sta voice1::fetch + 1 - TURN1,x
        lda voice1::following - TURN1,x
        tax
        bne @voice
        sta turn + 1
        sta pointer
        plp
        ; Falls through.

; cp_music_resume: go on after cp_music_pause, with the notes that were sounding.
; Clobbers: A, X, Y
cp_music_resume:
        ldx #OPCODE_DEC
        lda cp_music_playing            ; $ff, unless there is nothing to resume
        bne set_gate

; cp_music_pause: hold the song, in silence. Effects go on.
; Clobbers: A, X, Y
cp_music_pause:
        ldx #OPCODE_RTS
        lda #0
set_gate:
        php
        sei
        stx voice1::gate
        sta @mask + 1
        ldx #EFFECT_VOICE
@voice: lda sound,x
        beq @next
@mask:  and #0                          ; sound 0 has the frequency 0
        tay
        jsr tied_low
@next:  txa
        axs #VOICE_SIZE
        bpl @voice
        plp
        rts

; cp_music_stop: end the song and any effect. Their data may then be overwritten.
; Outputs:  A = 0
; Clobbers: X
cp_music_stop:
        lda #OPCODE_RTS
        sta voice1::gate
        lda #0
        sta cp_effect_playing
        ldx #STATE_SIZE
@clear: sta state - 1,x
        sta SID + 1,x                   ; up to the third voice's control register
        dex
        bne @clear
        rts

; cp_music_volume: set the volume of songs and effects at once.
; Inputs:   A = 0 to 15
; Clobbers: A
cp_music_volume:
        jsr set_target
set_volume:
        sta volume
        sta SID_VOLUME
        rts

; cp_music_fade: move the volume to a level while the song plays.
; Inputs:   A = 0 to 15, X = time for each level, in units of four ticks
; Clobbers: A
cp_music_fade:
        stx fade_period
        stx fade_wait
set_target:
        eor volume
        and #$0f
        eor volume
        sta target
        rts

; cp_effect_start: play an effect on the third voice, in place of any earlier one.
; Inputs:   A, X = low and high byte of the effect's address
; Clobbers: A, X, Y
cp_effect_start:
        php
        sei
        sta effect
        stx effect + 1
        ldy #0
        sty sound + EFFECT_VOICE
        lda cp_video_ntsc
        beq @start
        lda (effect),y                  ; the NTSC copy starts this much later
        tay
@start: ldx #5
@register:
        iny
        lda (effect),y
        sta PULSE_WIDTH + EFFECT_VOICE - 1,x
        dex
        bne @register
        iny
        sty effect_position
        inx
        stx cp_effect_playing
        plp
        rts
