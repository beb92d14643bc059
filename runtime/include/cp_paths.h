/* cp_paths.h: actors that follow the paths of their objects, for cc65. See docs/runtime/traj.md. */
#ifndef CP_PATHS_H
#define CP_PATHS_H

#include "cp_actors.h"
#include "cp_traj.h"

/* Takes an actor that was spawned from an object. Returns whether that has a path. */
uint8_t __fastcall__ cp_actor_follow(uint8_t actor);
void __fastcall__ cp_actor_unfollow(uint8_t actor);
/* Once a frame, in place of cp_traj_update. */
void cp_actor_follow_paths(void);
extern uint8_t cp_actor_leftward[CP_SPRITES];

#endif
