/* sweep.h: choose a deal for each cell of a bitmap, row by row. */
#ifndef CP_SWEEP_H
#define CP_SWEEP_H

#include "packer/stage/img/grams.h"
#include "packer/stage/img/homes.h"

typedef struct {
    size_t columns, rows;
    const cp_deals *deals; /* for each cell */
    uint8_t *chosen;
    uint8_t *bytes[CP_SLOT_PLANES]; /* with a guess for the free slots */
    cp_grams *grams;                /* of the chosen deals */
    cp_homes homes;
    bool is_blank; /* nothing is chosen yet */
} cp_draft;

/* Chooses each row anew, given all the others, and then learns the homes from the result. */
void cp_sweep(cp_draft *draft);

#endif
