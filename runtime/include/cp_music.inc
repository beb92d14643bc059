; The player for JSON songs and sound effects. See docs/runtime/music.md.

.global cp_video_detect
.global cp_music_init, cp_music_play, cp_music_stop, cp_music_pause, cp_music_resume
.global cp_music_volume, cp_music_fade, cp_music_playing
.global cp_effect_start, cp_effect_playing
