/* cp_music.h: the player for JSON songs and sound effects. See docs/runtime/music.md. */
#ifndef CP_MUSIC_H
#define CP_MUSIC_H

#include <stdint.h>

extern volatile uint8_t cp_music_playing;  /* 0 once the song has ended or been stopped */
extern volatile uint8_t cp_effect_playing; /* 0 when no effect plays */

/* Takes NAME_tune. The video standard must have been detected. */
void __fastcall__ cp_music_init(uint16_t song);
/* Once a frame. */
void cp_music_play(void);
void cp_music_stop(void);
void cp_music_pause(void);
void cp_music_resume(void);
void __fastcall__ cp_music_volume(uint8_t level);
/* Each level takes `time` x 4 ticks. */
void __fastcall__ cp_music_fade(uint8_t level, uint8_t time);
/* Takes NAME_tune + NAME_effect_EFFECT. */
void __fastcall__ cp_effect_start(uint16_t effect);

#endif
