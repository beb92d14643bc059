/* options.h: options, declared once for the command line, the list, --help and the man page. */
#ifndef CP_OPTIONS_H
#define CP_OPTIONS_H

#include "formats/base/text.h"

typedef enum {
    CP_FLAG,   /* takes no value */
    CP_NUMBER, /* from min to max */
    CP_CHOICE, /* one of choices, in either case; its number is the index */
    CP_COLOR,  /* 0 to 15, or a colour's name */
    CP_SIZE,   /* WxH, each from min to max; the numbers are W and H */
    CP_RANGE,  /* FIRST-LAST; the numbers are the start and the address after the end */
    CP_PATH,   /* a file, relative to the list that names it */
    CP_TEXT,
} cp_option_type;

/* A table of options ends with {0}. */
typedef struct {
    const char *name; /* without dashes */
    cp_option_type type;
    const char *help;       /* one line, lower case, no full stop */
    const char *value_name; /* for --help; the type's own if NULL */
    int64_t min, max;
    const char *const *choices; /* NULL-ended */
    char letter;                /* the short form on the command line, or 0 */
    bool repeats;               /* may be given several times */
} cp_option;

typedef struct {
    const cp_option *option;
    const char *text;
    int64_t number, second;
} cp_setting;

/* The options that were given, checked against their declarations. */
typedef CP_VEC(cp_setting) cp_settings;

/* The option of that name, in either case, or NULL. */
const cp_option *cp_option_in(const cp_option *table, const char *name);
/* The same in a NULL-ended list of tables. Reports an unknown one. */
const cp_option *cp_option_find(cp_ctx *ctx, const cp_option *const *tables, const char *name,
                                cp_place place);
/* Checks `text`, which is NULL if no value was given, and adds it to `settings`. */
bool cp_option_set(cp_ctx *ctx, cp_settings *settings, const cp_option *option, const char *text,
                   cp_place place);
/* Reads a colour as CP_COLOR does. */
bool cp_parse_color(const char *text, uint8_t *color);

/* The setting of that name, or NULL. */
const cp_setting *cp_get(const cp_settings *settings, const char *name);
int64_t cp_get_number(const cp_settings *settings, const char *name, int64_t otherwise);
const char *cp_get_text(const cp_settings *settings, const char *name, const char *otherwise);

#endif
