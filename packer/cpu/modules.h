/* modules.h: the runtime's object files, which the build embeds. */
#ifndef CP_MODULES_H
#define CP_MODULES_H

#include "formats/base/ctx.h"

typedef struct {
    const char *name;
    const char *folder; /* the one directly under runtime/ */
    cp_span object;
    const char *summary, *cycles; /* NULL for a module that games do not name themselves */
} cp_module;

extern const cp_module cp_modules[]; /* ended by {0} */

#endif
