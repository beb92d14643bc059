/* cp_actors.h: a pool of actors in parallel arrays, for cc65. See docs/runtime/actors.md. */
#ifndef CP_ACTORS_H
#define CP_ACTORS_H

#include "cp_anim.h"

#define CP_ACTOR_PAIRS 16
#define CP_ACTOR_INVISIBLE 0x80
#define CP_NO_ACTOR 0xff

extern uint8_t cp_actor_kind[CP_SPRITES], cp_actor_flags[CP_SPRITES];
extern uint8_t cp_actor_x_low[CP_SPRITES], cp_actor_x_high[CP_SPRITES];
extern uint8_t cp_actor_y_low[CP_SPRITES], cp_actor_y_high[CP_SPRITES];
extern uint8_t cp_actor_dx_low[CP_SPRITES], cp_actor_dx_high[CP_SPRITES];
extern uint8_t cp_actor_dy_low[CP_SPRITES], cp_actor_dy_high[CP_SPRITES];
extern uint8_t cp_actor_box_x[CP_SPRITES], cp_actor_box_y[CP_SPRITES];
extern uint8_t cp_actor_box_width[CP_SPRITES], cp_actor_box_height[CP_SPRITES];
extern uint8_t cp_actor_category[CP_SPRITES], cp_actor_mask[CP_SPRITES];
extern uint16_t cp_actor_camera_x, cp_actor_camera_y;
extern uint8_t cp_actor_pair_count;
extern uint8_t cp_actor_pair_first[CP_ACTOR_PAIRS], cp_actor_pair_second[CP_ACTOR_PAIRS];
extern uint8_t cp_actor_object_low[CP_SPRITES], cp_actor_object_high[CP_SPRITES];

/* The fields x, y, dx and dy as numbers, in 16ths of a pixel. Arguments are evaluated twice. */
#define cp_actor_get(field, actor)                                                                 \
    (cp_actor_##field##_low[actor] | (uint16_t)cp_actor_##field##_high[actor] << 8)
#define cp_actor_set(field, actor, value)                                                          \
    (cp_actor_##field##_low[actor] = (uint8_t)(value),                                             \
     cp_actor_##field##_high[actor] = (uint8_t)((uint16_t)(value) >> 8))

/* After the renderer's init. */
void cp_actor_init(void);
/* Returns the actor, or CP_NO_ACTOR if the pool is full. */
uint8_t __fastcall__ cp_actor_spawn(uint8_t kind);
/* Takes ENTRY_anims. */
void __fastcall__ cp_actor_dress(uint8_t actor, uint16_t anims);
/* Takes ENTRY_anim_NAME. */
void __fastcall__ cp_actor_play(uint8_t actor, uint8_t animation);
/* Puts the actor's origin on a map pixel. */
void __fastcall__ cp_actor_place(uint8_t actor, uint16_t x, uint16_t y);
void __fastcall__ cp_actor_remove(uint8_t actor);
void cp_actor_update(void);
void cp_actor_update_still(void);

/* Takes ENTRY_objects. */
void __fastcall__ cp_actor_use_objects(uint16_t objects);
/* Returns whether all found a place. */
uint8_t cp_actor_spawn_objects(void);
/* Returns the actor, or CP_NO_ACTOR. */
uint8_t __fastcall__ cp_actor_spawn_object(uint16_t object);
/* Takes ENTRY_property_NAME. */
uint8_t __fastcall__ cp_actor_object_value(uint8_t actor, uint8_t array);

#endif
