/* cp_anim.h: play the plane `anims` of a sprites entry, for cc65. See docs/runtime/actors.md. */
#ifndef CP_ANIM_H
#define CP_ANIM_H

#include "cp_sprites.h"

#define CP_ANIM_OWN_COLOR 0xff

extern uint8_t cp_anim_number[CP_SPRITES], cp_anim_done[CP_SPRITES], cp_anim_color[CP_SPRITES];

void cp_anim_init(void);
/* Takes ENTRY_anims. */
void __fastcall__ cp_anim_use(uint8_t sprite, uint16_t anims);
/* Take ENTRY_anim_NAME. The first does nothing if that is the sprite's current animation. */
void __fastcall__ cp_anim_play(uint8_t sprite, uint8_t animation);
void __fastcall__ cp_anim_restart(uint8_t sprite, uint8_t animation);
void __fastcall__ cp_anim_stop(uint8_t sprite);
/* Once a frame, unless cp_actor_update is called. */
void cp_anim_update(void);

#endif
