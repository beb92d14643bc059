/* polish.h: try single cells' other deals against a real parse. It is slow, and gains a little. */
#ifndef CP_POLISH_H
#define CP_POLISH_H

#include "packer/stage/img/planes.h"
#include "packer/stage/img/slots.h"

/* Keeps each change to the planes that makes them smaller, until nothing is left to try or
 * about `work` kilobytes have been parsed. `chosen` is kept up to date. */
void cp_polish(cp_planes *planes, const cp_deals *deals, uint8_t *chosen, uint32_t work);

#endif
