#include "formats/base/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "formats/base/picture.h"

const cp_option *cp_option_in(const cp_option *table, const char *name)
{
    for (; table->name; table++)
        if (cp_equal_nocase(table->name, name)) return table;
    return NULL;
}

const cp_option *cp_option_find(cp_ctx *ctx, const cp_option *const *tables, const char *name,
                                cp_place place)
{
    for (const cp_option *const *table = tables; *table; table++)
        if (cp_option_in(*table, name)) return cp_option_in(*table, name);
    cp_strings names = {0};
    for (; *tables; tables++)
        for (const cp_option *option = *tables; option->name; option++)
            CP_PUSH(ctx, names, option->name);
    CP_PUSH(ctx, names, NULL);
    cp_error(ctx, place, "unknown option '%s'", name);
    if (!cp_suggest(ctx, name, names.at) && names.at[0])
        cp_help(ctx, "use %s", cp_join_choices(ctx, names.at));
    return NULL;
}

/* Ignores case and what stands between the words, and takes "gray" for "grey". */
static bool names_color(const char *text, const char *name)
{
    for (;; text++, name++) {
        text += strspn(text, " -_");
        name += *name == '-';
        const int letter = tolower((uint8_t)*text);
        if (letter != *name && !(letter == 'a' && cp_equal(name, "ey"))) return false;
        if (!*name) return true;
    }
}

bool cp_parse_color(const char *text, uint8_t *color)
{
    int64_t number = 0;
    if (!cp_parse_number(text, &number))
        for (number = 0; number < CP_COLORS && !names_color(text, cp_color_names[number]);)
            number++;
    *color = (uint8_t)number;
    return number >= 0 && number < CP_COLORS;
}

static bool parse_bounded(const cp_option *option, const char *text, int64_t *number)
{
    return cp_parse_number(text, number) && *number >= option->min && *number <= option->max;
}

static bool parse_size(cp_ctx *ctx, cp_setting *setting)
{
    const cp_strings parts = cp_split(ctx, setting->text, strchr(setting->text, 'X') ? 'X' : 'x');
    return parts.count == 2 && parse_bounded(setting->option, parts.at[0], &setting->number) &&
           parse_bounded(setting->option, parts.at[1], &setting->second);
}

static bool parse_choice(cp_setting *setting)
{
    for (const char *const *choice = setting->option->choices; *choice; choice++) {
        if (!cp_equal_nocase(*choice, setting->text)) continue;
        setting->number = choice - setting->option->choices;
        setting->text = *choice;
        return true;
    }
    return false;
}

/* Returns NULL, or what the value should have been. */
static const char *parse_value(cp_ctx *ctx, cp_setting *setting)
{
    const cp_option *option = setting->option;
    uint8_t color = 0;
    cp_range range = {0};
    switch (option->type) {
    case CP_FLAG: return "no value";
    case CP_NUMBER:
        if (parse_bounded(option, setting->text, &setting->number)) return NULL;
        return cp_format(ctx, "a number from %" PRId64 " to %" PRId64, option->min, option->max);
    case CP_CHOICE: return parse_choice(setting) ? NULL : cp_join_choices(ctx, option->choices);
    case CP_COLOR:
        if (!cp_parse_color(setting->text, &color)) return "a colour's name, or 0 to 15";
        setting->number = color;
        return NULL;
    case CP_SIZE:
        if (parse_size(ctx, setting)) return NULL;
        return cp_format(ctx, "WxH, each from %" PRId64 " to %" PRId64, option->min, option->max);
    case CP_RANGE:
        if (!cp_parse_range(setting->text, &range)) return "a range such as $c000-$cfff";
        setting->number = range.start;
        setting->second = range.end;
        return NULL;
    case CP_PATH: return *setting->text ? NULL : "a file's name";
    case CP_TEXT: break;
    }
    return NULL;
}

bool cp_option_set(cp_ctx *ctx, cp_settings *settings, const cp_option *option, const char *text,
                   cp_place place)
{
    if (!option->repeats && cp_get(settings, option->name))
        return cp_error(ctx, place, "'%s' is given twice", option->name);
    if (!text && option->type != CP_FLAG)
        return cp_error(ctx, place, "'%s' needs a value", option->name);
    cp_setting setting = {option, text ? text : "", !text, 0};
    const char *wanted = text ? parse_value(ctx, &setting) : NULL;
    if (wanted) {
        cp_error(ctx, place, "'%s' takes %s, not '%s'", option->name, wanted, text);
        if (option->type == CP_CHOICE) cp_suggest(ctx, text, option->choices);
        if (option->type == CP_COLOR) cp_suggest(ctx, text, cp_color_names);
        return false;
    }
    CP_PUSH(ctx, *settings, setting);
    return true;
}

const cp_setting *cp_get(const cp_settings *settings, const char *name)
{
    CP_EACH (setting, *settings)
        if (cp_equal(setting->option->name, name)) return setting;
    return NULL;
}

int64_t cp_get_number(const cp_settings *settings, const char *name, int64_t otherwise)
{
    const cp_setting *setting = cp_get(settings, name);
    return setting ? setting->number : otherwise;
}

const char *cp_get_text(const cp_settings *settings, const char *name, const char *otherwise)
{
    const cp_setting *setting = cp_get(settings, name);
    return setting ? setting->text : otherwise;
}
