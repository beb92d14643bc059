/* names.h: number the names of kinds or materials, alike in all levels of a batch. */
#ifndef CP_MAP_NAMES_H
#define CP_MAP_NAMES_H

#include "formats/base/options.h"
#include "formats/base/table.h"

/* All zeros is an empty list. */
typedef struct {
    cp_strings names;
    cp_table numbers;
    bool closed; /* the user has listed them all */
} cp_names;

/* Adds a name at the end, unless it is there. */
void cp_names_add(cp_ctx *ctx, cp_names *list, const char *name);
/* Adds the names that an option lists, if it is given, and closes the list. */
bool cp_names_read(cp_ctx *ctx, cp_names *list, const cp_settings *settings, const char *option,
                   cp_place place);
/* Adds names in alphabetical order, so that where they stand in a map does not matter. */
void cp_names_add_sorted(cp_ctx *ctx, cp_names *list, cp_strings found);
bool cp_names_find(const cp_names *list, const char *name, size_t *number);
/* Adds help to an error about a name that `option` lacks. Returns false. */
bool cp_names_help(cp_ctx *ctx, const cp_names *list, const char *name, const char *option);

#endif
