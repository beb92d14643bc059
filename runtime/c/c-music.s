; The music player for cc65.

.include "cp_music.inc"

.import popa
.export _cp_music_init := cp_music_init, _cp_music_play := cp_music_play
.export _cp_music_stop := cp_music_stop, _cp_music_volume := cp_music_volume
.export _cp_music_pause := cp_music_pause, _cp_music_resume := cp_music_resume
.export _cp_music_playing := cp_music_playing, _cp_effect_playing := cp_effect_playing
.export _cp_effect_start := cp_effect_start
.export _cp_music_fade

.code

_cp_music_fade:
        tax
        jsr popa
        jmp cp_music_fade
