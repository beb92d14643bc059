/* cp_traj.h: followers of trajectories. See docs/runtime/traj.md. */
#ifndef CP_TRAJ_H
#define CP_TRAJ_H

#include <stdint.h>

#define CP_TRAJ_MAX 32

#define CP_TRAJ_LOOP 0x01
#define CP_TRAJ_PING_PONG 0x02
#define CP_TRAJ_REVERSE 0x04
#define CP_TRAJ_MIRROR_Y 0x40
#define CP_TRAJ_MIRROR_X 0x80

extern uint8_t cp_traj_x_low[CP_TRAJ_MAX], cp_traj_x_high[CP_TRAJ_MAX];
extern uint8_t cp_traj_y_low[CP_TRAJ_MAX], cp_traj_y_high[CP_TRAJ_MAX];
extern uint8_t cp_traj_moving[CP_TRAJ_MAX]; /* 0 when still; store 0 to stop */
extern uint8_t cp_traj_event[CP_TRAJ_MAX];  /* set at each end of the path; the game clears it */

/* Call it first, with the number of followers that the game uses. */
void __fastcall__ cp_traj_init(uint8_t count);
void __fastcall__ cp_traj_place(uint8_t follower, uint16_t x, uint16_t y);
/* Takes NAME_velocities, plus NAME_PATH_path if the file has named paths. */
void __fastcall__ cp_traj_start(uint8_t follower, uint8_t options, uint16_t path);
/* Once a frame. */
void cp_traj_update(void);
uint16_t __fastcall__ cp_traj_x(uint8_t follower);
uint16_t __fastcall__ cp_traj_y(uint8_t follower);

#endif
