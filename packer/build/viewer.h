/* viewer.h: the code that a list without any gets. It has a step for each entry that can be
 * shown or played: a program that loads the entry, runs its viewer, and then the next step. */
#ifndef CP_VIEWER_H
#define CP_VIEWER_H

#include "packer/project/project.h"

/* Adds the steps to a project that has its ids. With `apart`, entries give up their lifetimes, so
 * that they need not fit in memory together. */
void cp_add_viewer(cp_ctx *ctx, cp_project *project, bool apart);
bool cp_add_viewer_blocks(cp_ctx *ctx, cp_project *project, cp_entry *step);
/* Gives the placed steps their code. */
bool cp_link_viewer(cp_ctx *ctx, cp_project *project);

#endif
