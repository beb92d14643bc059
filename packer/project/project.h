/* project.h: a game as its list describes it, and as the steps of a build fill it in. */
#ifndef CP_PROJECT_H
#define CP_PROJECT_H

#include "packer/stage/stage.h"

enum { CP_MAX_ENTRIES = 60000 };

/* Slots by number. Things whose slots meet replace each other; without slots, a thing can be in
 * memory with anything. */
typedef CP_VEC(uint32_t) cp_slots;

typedef struct {
    const char *name;
    cp_place place;
    cp_settings settings;
    cp_slots slots;
    bool of_one; /* made for an entry with slot=, whose name and id it shares */
    uint16_t id;
    size_t number;   /* in the project's groups */
    size_t position; /* how many groups the list has opened up to here */
} cp_group;

typedef enum { CP_ENTRY_ASSET, CP_ENTRY_CODE, CP_ENTRY_SAVE, CP_ENTRY_RESERVE } cp_entry_kind;

typedef enum {
    CP_IN_RAM,
    CP_IN_ZERO_PAGE, /* for c64pack to place there; pinned zero page is plain RAM */
    CP_IN_COLOR_RAM,
    CP_IN_ROM,
    CP_NOWHERE, /* stored without an address */
} cp_where;

typedef struct cp_entry cp_entry;

/* A stretch of memory with one owner: a plane, a code's region, a claim, the loader. */
typedef struct {
    cp_entry *entry;       /* NULL for the loader */
    const char *part;      /* what it is to the entry, or NULL for the whole */
    const cp_plane *plane; /* what is loaded into it, or NULL */
    cp_plane_role role;
    cp_where where;
    uint32_t size, alignment;
    uint32_t address;
    uint8_t rom_bank;
    bool avoids_io; /* runtime modules reach it while they have I/O switched in */
    bool pinned;
    bool placed;
    bool overlaps;
} cp_block;

typedef CP_VEC(cp_block *) cp_blocks;

struct cp_entry {
    cp_entry_kind kind;
    const char *name;
    cp_place place;
    cp_settings settings; /* the list's own options */
    cp_group *group;      /* NULL if resident */
    const cp_stage *stage;
    const char *source;
    cp_settings stage_settings;
    cp_range range; /* of a save or reserve; empty for a reserve that c64pack places */

    cp_asset *asset; /* also of code, once that is read */
    cp_entry *owner; /* whose planes the asset shares */
    cp_entry *shows; /* for a step of the viewer: the entry that it shows, or itself */
    bool stepped_to; /* the viewer loads it when its turn comes */
    uint16_t start;  /* of code */
    uint16_t id;
    cp_blocks blocks;
};

typedef struct {
    cp_place place;
    cp_settings settings;
} cp_directive;

typedef struct {
    const char *path;
    const char *title;
    CP_VEC(cp_entry *) entries;
    CP_VEC(cp_group *) groups;
    cp_strings slot_names;
    cp_directive loader;
    CP_VEC(cp_directive) budgets;
    cp_settings medium_settings; /* of the prg, disk and cart lines */

    cp_blocks blocks;
    cp_block *loader_memory, *loader_zero_page; /* NULL if no loader stays resident */
    cp_symbols symbols;
    size_t own_symbol_count; /* the rest are the loader's */
} cp_project;

/* A copy, of a project that has no blocks yet, to try a placement on. */
cp_project cp_copy_project(cp_ctx *ctx, const cp_project *project);
/* Moves an entry to a new group of its own, in the given slots, with its old group's options. */
void cp_isolate(cp_ctx *ctx, cp_project *project, cp_entry *entry, cp_slots slots);
/* Adds a slot that the list does not name. */
uint32_t cp_add_slot(cp_ctx *ctx, cp_project *project, const char *name);
/* An entry's option, else its group's, else NULL. */
const cp_setting *cp_inherited(const cp_entry *entry, const char *name);
/* The first code, which boots, or NULL. */
cp_entry *cp_boot_entry(const cp_project *project);

bool cp_slots_meet(const cp_slots *a, const cp_slots *b);
/* Whether things of these groups (NULL: resident) are never in memory together. */
bool cp_replace_each_other(const cp_group *a, const cp_group *b);

static inline bool cp_is_shown(cp_plane_role role)
{
    return role >= CP_PLANE_BITMAP;
}

static inline const cp_group *cp_block_group(const cp_block *block)
{
    return block->entry ? block->entry->group : NULL;
}

static inline cp_range cp_block_range(const cp_block *block)
{
    return (cp_range){block->address, block->address + block->size};
}

/* "'title' (bitmap)" */
const char *cp_block_name(cp_ctx *ctx, const cp_block *block);
cp_place cp_block_place(const cp_project *project, const cp_block *block);

#endif
