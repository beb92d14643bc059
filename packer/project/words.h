/* words.h: the words of one line of a list. */
#ifndef CP_WORDS_H
#define CP_WORDS_H

#include "formats/base/text.h"

typedef struct {
    const char *text;  /* without its double quotes */
    const char *key;   /* what stands before an unquoted '=', else the whole text */
    const char *value; /* what follows that '=', else NULL */
} cp_word;

typedef CP_VEC(cp_word) cp_words;

/* Splits at white space, up to a '#' that starts a word. Spaces may surround an '='. */
bool cp_split_words(cp_ctx *ctx, cp_span line, cp_place place, cp_words *words);

#endif
