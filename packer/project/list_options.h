/* list_options.h: the options that a list's lines take besides those of the stages. */
#ifndef CP_LIST_OPTIONS_H
#define CP_LIST_OPTIONS_H

#include "packer/project/project.h"
#include "packer/project/words.h"

extern const cp_option cp_group_options[], cp_loader_options[], cp_budget_options[];

/* Sets `words` from the tables, which are NULL-ended. */
bool cp_set_options(cp_ctx *ctx, const cp_option *const *tables, cp_words words, cp_place place,
                    cp_settings *settings);
/* Sorts `words` into the entry's settings and its stage's. */
bool cp_set_entry_options(cp_ctx *ctx, cp_entry *entry, cp_words words);

#endif
