/* traj.h: the stage for trajectories. */
#ifndef CP_TRAJ_STAGE_H
#define CP_TRAJ_STAGE_H

#include "packer/stage/stage.h"

extern const cp_stage cp_traj_stage;

#endif
