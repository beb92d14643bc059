; Random numbers from the noise of the SID's third voice.
; Cycles: 10

.include "hardware.inc"
.include "cp_random.inc"

VOICE_3_FREQUENCY = SID + 14
VOICE_3_CONTROL   = SID + 18
VOICE_3_OUTPUT    = SID + 27
NOISE             = $80                 ; with the gate off, so it is silent
TEST              = $08

.code

; cp_noise_start: take the third voice. Clobbers A.
cp_noise_start:
        lda #$ff
        sta VOICE_3_FREQUENCY
        sta VOICE_3_FREQUENCY + 1
        lda #NOISE | TEST               ; frees a generator that mixed waveforms have locked
        sta VOICE_3_CONTROL
        lda #NOISE
        sta VOICE_3_CONTROL
        rts

; cp_noise: return a byte in A. It changes every 16 cycles. Keeps X, Y.
cp_noise:
        lda VOICE_3_OUTPUT
        rts

; cp_noise_seed: seed cp_random from the noise. Clobbers A, X, Y.
cp_noise_seed:
        ldx VOICE_3_OUTPUT
        ldy #80                         ; until all of the generator's 23 bits have moved on
:       dey
        bne :-
        lda VOICE_3_OUTPUT
        jmp cp_random_seed
