#include "formats/base/picture.h"

#include <stddef.h>

const char *const cp_color_names[CP_COLORS + 1] = {
    "black", "white",       "red",        "cyan",       "purple",    "green",
    "blue",  "yellow",      "orange",     "brown",      "light-red", "dark-grey",
    "grey",  "light-green", "light-blue", "light-grey", NULL,
};
