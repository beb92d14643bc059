/* build.h: from a list to symbols, or to the image of a medium. */
#ifndef CP_BUILD_H
#define CP_BUILD_H

#include "formats/base/parallel.h"
#include "packer/build/cache.h"
#include "packer/media/media.h"
#include "packer/project/project.h"

/* What the loader gives up where memory is short. Each step includes those before it. */
typedef enum {
    CP_THRIFT_NONE,
    CP_AUTO_WITHOUT_FAST,
    CP_WITHOUT_FILTERS,
    CP_AUTO_WITHOUT_MAX,
    CP_SMALL_DECODERS,
    CP_THRIFT_COUNT
} cp_thrift;

typedef struct {
    /* What to do. */
    const cp_medium *medium; /* NULL for symbols alone, which reads no code */
    bool medium_is_named;    /* so the list's type= does not change it */
    const char *output;      /* may be NULL */
    cp_settings settings;    /* the medium's options */
    cp_cache cache;
    uint32_t threads;     /* 0 for one a core */
    cp_progress progress; /* may be NULL */
    bool wants_previews;
    bool for_report; /* goes on after a placement that failed, as far as it can */

    /* What came of it. */
    cp_project project;
    bool has_blocks; /* the project's blocks are made, and some of them placed */
    cp_loader loader;
    cp_thrift thrift;
    cp_content content;
    CP_VEC(const cp_entry *) item_entries;  /* for each of the content's items; NULL for a group */
    CP_VEC(struct cp_candidate) candidates; /* the packings that the streams can have */
    bool has_layout;
    cp_layout layout;
} cp_build;

/* The medium of that name, or NULL. */
const cp_medium *cp_find_medium(const char *name);
/* The medium that a command builds, given its options. */
const cp_medium *cp_medium_for(const char *command, const cp_settings *settings);

/* Reads the list at `path` and builds it. The caller writes the layout's files. */
bool cp_build_list(cp_ctx *ctx, cp_build *build, const char *path);
/* Builds a project that is already read. */
bool cp_build_project(cp_ctx *ctx, cp_build *build);

#endif
