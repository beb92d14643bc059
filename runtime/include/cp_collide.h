/* cp_collide.h: actors against the map and against boxes, for cc65.
 * See docs/runtime/collision.md. */
#ifndef CP_COLLIDE_H
#define CP_COLLIDE_H

#include "cp_actors.h"
#include "cp_motion.h"

#define CP_CONTACT_LADDER 0x10
#define CP_CONTACT_DANGER 0x20
#define CP_CONTACT_EXIT 0x40
#define CP_CONTACT_OWN 0x80

#define CP_MATERIALS 32
#define CP_TRAIT_SOLID 0x01
#define CP_TRAIT_PLATFORM 0x02 /* 0x04 and 0x08 are the game's, for cp_sweep_floor */
#define CP_TRAIT_LADDER CP_CONTACT_LADDER
#define CP_TRAIT_DANGER CP_CONTACT_DANGER
#define CP_TRAIT_EXIT CP_CONTACT_EXIT
#define CP_TRAIT_OWN CP_CONTACT_OWN

#define CP_SWEEP_DROP 0x01       /* pass down through platforms and the tops of ladders */
#define CP_SWEEP_KEEP_SPEED 0x02 /* do not clear the speed at a contact */
#define CP_SWEEP_WALLS_ONLY 0x04 /* do not look for ladders, danger and exits under the box */

/* Moves the actor by its speed as far as the current map lets it. Returns CP_CONTACT_ bits. */
uint8_t __fastcall__ cp_sweep(uint8_t actor, uint8_t options);
/* The traits of what the latest sweep ended on, or 0. */
extern uint8_t cp_sweep_floor;
extern uint8_t cp_material_traits[CP_MATERIALS];

/* Each returns an actor that overlaps the box and has a category in the mask, or CP_NO_ACTOR. */
uint8_t __fastcall__ cp_overlap_first(uint16_t x, uint16_t y, uint8_t width, uint8_t height,
                                      uint8_t mask);
/* Takes the box and the mask from an actor. */
uint8_t __fastcall__ cp_overlap_actor(uint8_t actor);
/* Takes the actor that was found last. */
uint8_t __fastcall__ cp_overlap_next(uint8_t found);

#endif
