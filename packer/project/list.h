/* list.h: read a project's list. */
#ifndef CP_LIST_H
#define CP_LIST_H

#include "packer/project/project.h"

/* The line of one command ("disk") and the options that it may set. */
typedef struct {
    const char *name;
    const cp_option *options;
} cp_medium_line;

/* Reads the list and what it includes, but no source. Reports every bad line. `media` ends with
 * {0}. */
bool cp_read_list(cp_ctx *ctx, cp_file list, const cp_medium_line *media, cp_project *project);

#endif
