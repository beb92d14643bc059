/* banks.h: decide which of the VIC-II's planes must be in one bank. */
#ifndef CP_BANKS_H
#define CP_BANKS_H

#include "packer/project/project.h"

enum { CP_ANY_BANK = -1 };

/* A display is an entry that fills the screen by itself: a picture. Sprites, a map's characters
 * and screen buffers need each other, or a display, to be seen. Each rule ties fewer displays to
 * them than the one before. */
typedef enum {
    CP_TIE_ALL,
    CP_TIE_FIRST,  /* the first display of each group */
    CP_TIE_NEEDED, /* that, only where the group has sprites or the like of its own */
    CP_TIE_RULES
} cp_tie_rule;

typedef struct {
    cp_blocks blocks; /* those still to place */
    int32_t bank;     /* or CP_ANY_BANK */
} cp_cluster;

typedef CP_VEC(cp_cluster) cp_clusters;

/* Refuses an entry whose own planes are pinned to different banks. */
bool cp_check_banks(cp_ctx *ctx, const cp_project *project);
/* The first cluster is the one that all sprites are in, unless they are pinned elsewhere. */
cp_clusters cp_find_clusters(cp_ctx *ctx, const cp_project *project, cp_tie_rule rule);

#endif
