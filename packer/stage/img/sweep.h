/* sweep.h: choose a deal for each cell of a bitmap, row by row. */
#ifndef CP_SWEEP_H
#define CP_SWEEP_H

#include "packer/stage/img/grams.h"
#include "packer/stage/img/slots.h"

typedef struct {
    size_t columns, rows;
    const cp_deals *deals; /* for each cell */
    uint8_t *chosen;
    uint8_t *bytes[CP_SLOT_PLANES]; /* with a guess for the free slots */
    cp_grams *grams;                /* of the chosen deals; empty before the first sweep */
    uint16_t home[3][16];
    size_t sweeps;                  /* so far */
} cp_draft;

/* Chooses each row anew, given all the others. `noise` blurs the bitmap's costs by up to so much,
 * to get out of a local minimum. */
void cp_sweep(cp_draft *draft, uint32_t noise);

#endif
