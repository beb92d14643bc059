#include "formats/base/match.h"

#include <string.h>

#include "formats/base/os.h"

static const char *after_character(const char *text)
{
    do text++;
    while (((uint8_t)*text & 0xc0) == 0x80);
    return text;
}

/* Only the latest star need ever take more, which keeps the time quadratic at worst. */
static bool name_matches(const char *pattern, const char *name)
{
    if (*name == '.' && *pattern != '.') return false;
    const char *after_star = NULL, *taken = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken = name;
        } else if (*pattern == '?' || *pattern == *name) {
            name = *pattern++ == '?' ? after_character(name) : name + 1;
        } else if (after_star) {
            pattern = after_star;
            name = taken = after_character(taken);
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

/* Adds what matches `pattern` in `folder`, which is empty or ends in a slash, each with `tail`. */
static void add_matches(cp_ctx *ctx, const char *folder, const char *pattern, const char *tail,
                        cp_strings *paths)
{
    const cp_strings names = cp_os_list_folder(ctx, *folder ? folder : ".");
    CP_EACH (name, names) {
        if (!name_matches(pattern, *name)) continue;
        const char *path = cp_format(ctx, "%s%s%s", folder, *name, tail);
        if (!*tail || cp_os_file_type(path) != CP_NO_FILE) CP_PUSH(ctx, *paths, path);
    }
}

/* The length of the folders in `text` that come before its first name with a wildcard. */
static size_t plain_length(const char *text)
{
    size_t length = strcspn(text, "*?");
    if (!text[length]) return length;
    while (length && text[length - 1] != '/') length--;
    return length;
}

cp_strings cp_match(cp_ctx *ctx, const char *pattern, size_t literal)
{
    const char *rest = pattern + literal + plain_length(pattern + literal);
    const char *start = cp_format(ctx, "%.*s", (int)(rest - pattern), pattern);
    cp_strings paths = {0};
    if (*rest || cp_os_file_type(start) != CP_NO_FILE) CP_PUSH(ctx, paths, start);
    while (*rest && paths.count) {
        const size_t length = strcspn(rest, "/"), tail_length = plain_length(rest + length);
        const char *name = cp_format(ctx, "%.*s", (int)length, rest);
        const char *tail = cp_format(ctx, "%.*s", (int)tail_length, rest + length);
        const cp_strings folders = paths;
        paths = (cp_strings){0};
        CP_EACH (folder, folders) add_matches(ctx, *folder, name, tail, &paths);
        rest += length + tail_length;
    }
    return paths;
}
