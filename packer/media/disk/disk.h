/* disk.h: the medium of 1541 disks. docs/disk.md describes what is on one. */
#ifndef CP_DISK_H
#define CP_DISK_H

#include "packer/media/media.h"

extern const cp_medium cp_disk_medium;

#endif
