#include "packer/stage/map/names.h"

#include <stdlib.h>
#include <string.h>

void cp_names_add(cp_ctx *ctx, cp_names *list, const char *name)
{
    if (cp_table_add(ctx, &list->numbers, cp_text_span(name), list->names.count) ==
        list->names.count)
        CP_PUSH(ctx, list->names, name);
}

bool cp_names_read(cp_ctx *ctx, cp_names *list, const cp_settings *settings, const char *option,
                   cp_place place)
{
    const char *text = cp_get_text(settings, option, NULL);
    list->closed = text != NULL;
    const cp_strings names = text && *text ? cp_split(ctx, text, ',') : (cp_strings){0};
    CP_EACH (name, names) {
        size_t number = 0;
        if (!**name) return cp_error(ctx, place, "'%s' holds an empty name", option);
        if (cp_names_find(list, *name, &number))
            return cp_error(ctx, place, "%s: '%s' has a number already", option, *name);
        cp_names_add(ctx, list, *name);
    }
    return true;
}

static int alphabetically(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void cp_names_add_sorted(cp_ctx *ctx, cp_names *list, cp_strings found)
{
    if (found.count) qsort(found.at, found.count, sizeof *found.at, alphabetically);
    CP_EACH (name, found) cp_names_add(ctx, list, *name);
}

bool cp_names_find(const cp_names *list, const char *name, size_t *number)
{
    return cp_table_find(&list->numbers, cp_text_span(name), number);
}

bool cp_names_help(cp_ctx *ctx, const cp_names *list, const char *name, const char *option)
{
    cp_strings known = {0};
    CP_EACH (each, list->names) CP_PUSH(ctx, known, *each);
    CP_PUSH(ctx, known, NULL);
    if (cp_suggest(ctx, name, known.at)) return false;
    return cp_help(ctx, "add it at the end of the option '%s'", option);
}
