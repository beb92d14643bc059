/* arrange.h: give a bitmap's colours the slots with which its planes pack smallest. */
#ifndef CP_ARRANGE_H
#define CP_ARRANGE_H

#include "packer/stage/img/planes.h"

enum { CP_DEFAULT_EFFORT = 3, CP_MAX_EFFORT = 9 };

typedef struct {
    unsigned effort;
    uint32_t filters; /* a bit for each cp_filter_id that may be chosen */
    bool keep_background;
    bool for_cells; /* the aim is to have few different cells instead */
} cp_arrange_opts;

/* Fills in new planes, whose scheme fits all of `cells`. It may take another background. */
void cp_arrange(const cp_cell *cells, const cp_arrange_opts *opts, cp_planes *planes);
/* The one of `filters` with which the bitmap packs best. */
cp_filter_id cp_choose_filter(const cp_planes *planes, uint32_t filters);

#endif
