#include "packer/project/wildcard.h"

#include <stdlib.h>
#include <string.h>

#include "formats/base/match.h"
#include "formats/base/os.h"
#include "formats/base/path.h"
#include "formats/base/text.h"

/* Puts level2 before level10. */
static int compare_naturally(const void *left, const void *right)
{
    const char *const whole_a = *(const char *const *)left, *const whole_b =
                                                                *(const char *const *)right;
    for (const char *a = whole_a, *b = whole_b; *a && *b; a++, b++) {
        size_t digits_a = strspn(a, "0123456789"), digits_b = strspn(b, "0123456789");
        if (digits_a && digits_b) {
            for (; digits_a > 1 && *a == '0'; a++) digits_a--;
            for (; digits_b > 1 && *b == '0'; b++) digits_b--;
            if (digits_a != digits_b) return digits_a < digits_b ? -1 : 1;
            for (; digits_a > 1 && *a == *b; digits_a--) a++, b++;
        }
        if (*a != *b) return (uint8_t)*a - (uint8_t)*b;
    }
    return strcmp(whole_a, whole_b);
}

bool cp_match_sources(cp_ctx *ctx, const char *pattern, cp_place place, cp_strings *paths)
{
    const char *full = cp_path_beside(ctx, place.file, pattern);
    const cp_strings matches = cp_match(ctx, full, strlen(full) - strlen(pattern));
    CP_EACH (path, matches)
        if (cp_os_file_type(*path) == CP_PLAIN_FILE) CP_PUSH(ctx, *paths, *path);
    if (!paths->count) return cp_error(ctx, place, "no file matches %s", full);
    qsort((void *)paths->at, paths->count, sizeof *paths->at, compare_naturally);
    CP_EACH (path, *paths) CP_PUSH(ctx, ctx->inputs, (cp_file){cp_path_beside(ctx, *path, ".")});
    return true;
}

const char *cp_name_for_match(cp_ctx *ctx, const char *name, const char *path)
{
    const char *stem = cp_path_stem(ctx, path), *star = strchr(name, '*');
    if (!star) return cp_prefixed_identifier(ctx, name, stem);
    return cp_identifier(ctx, cp_format(ctx, "%.*s%s%s", (int)(star - name), name, stem, star + 1));
}
