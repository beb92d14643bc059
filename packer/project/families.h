/* families.h: like planes of the groups in one slot, which should share an address. */
#ifndef CP_FAMILIES_H
#define CP_FAMILIES_H

#include "formats/base/table.h"
#include "packer/project/project.h"

/* Planes are alike if they have the same name and stage, and their entries come equally early
 * among that stage's entries in their groups. */
typedef struct {
    cp_table key_of_entry;
    cp_strings keys;
    cp_table pinned; /* a family's key to the address of a pinned member */
} cp_likeness;

typedef struct {
    cp_blocks blocks;
    uint32_t size, alignment; /* the largest */
    bool has_model;           /* a like plane is pinned, at `model` */
    uint32_t model;
    size_t order;
} cp_family;

typedef CP_VEC(cp_family) cp_families;

cp_likeness cp_find_likeness(cp_ctx *ctx, const cp_project *project);
/* Sorts blocks into families, the hardest to place first. Without `likeness`, each is its own. */
cp_families cp_sort_into_families(cp_ctx *ctx, const cp_likeness *likeness, cp_blocks blocks);

#endif
