/* cp_motion.h: change an actor's speed and position, for cc65. Speeds are in 16ths of a pixel a
 * frame. See docs/runtime/motion.md. */
#ifndef CP_MOTION_H
#define CP_MOTION_H

#include <stdint.h>

#define CP_CONTACT_LEFT 0x01
#define CP_CONTACT_RIGHT 0x02
#define CP_CONTACT_CEILING 0x04
#define CP_CONTACT_FLOOR 0x08

/* Add to the speed, but not past `top_speed` in that direction. */
void __fastcall__ cp_motion_accelerate_x(uint8_t actor, int8_t amount, uint8_t top_speed);
void __fastcall__ cp_motion_accelerate_y(uint8_t actor, int8_t amount, uint8_t top_speed);
/* Bring the speed nearer to 0. */
void __fastcall__ cp_motion_friction_x(uint8_t actor, uint8_t amount);
void __fastcall__ cp_motion_friction_y(uint8_t actor, uint8_t amount);

extern int8_t cp_motion_gravity;
extern uint8_t cp_motion_max_fall;
void __fastcall__ cp_motion_fall(uint8_t actor);

/* Adds the speed to the position. */
void __fastcall__ cp_motion_move(uint8_t actor);

/* Reverse the speed, and keep `share` 16ths of it. */
void __fastcall__ cp_motion_bounce_x(uint8_t actor, uint8_t share);
void __fastcall__ cp_motion_bounce_y(uint8_t actor, uint8_t share);

/* In pixels. Right and bottom are the first that are outside. */
extern uint16_t cp_motion_left, cp_motion_top, cp_motion_right, cp_motion_bottom;
/* Puts the actor's box back within those, bouncing it. Returns CP_CONTACT_ bits. */
uint8_t __fastcall__ cp_motion_confine(uint8_t actor, uint8_t share);

#endif
