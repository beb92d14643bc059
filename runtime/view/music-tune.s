; Makes a JSON song and its player into an ordinary tune, whose later subtunes are the effects.

.include "cp_music.inc"

.import tune_song                       ; the song's address
.import tune_first_effect               ; its subtune: 1, or 0 if there is no music

EFFECT_TABLE = tune_song + 100

.code
        jmp init
        jmp cp_music_play

init:   pha
        jsr cp_video_detect
        lda #<tune_song
        ldx #>tune_song
        jsr cp_music_init
        pla
        sec
        sbc #<tune_first_effect
        bcs @effect
        rts
@effect:
        asl
        pha
        jsr cp_music_pause
        pla
        tay
        lda EFFECT_TABLE,y
        ldx EFFECT_TABLE + 1,y
        jmp cp_effect_start
