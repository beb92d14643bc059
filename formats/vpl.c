#include "formats/vpl.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/base/text.h"

enum { MAX_FILE_SIZE = 64 << 10 };

/* Older files have a dither value after the blue, which is ignored. */
static bool parse_color(const char *text, uint32_t *rgb)
{
    *rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
        char *end;
        const unsigned long value = strtoul(text, &end, 16);
        if (end == text || value > 0xff || (*end && !isspace((unsigned char)*end))) return false;
        *rgb = *rgb << 8 | (uint32_t)value;
        text = end;
    }
    return true;
}

bool cp_vpl_read(cp_ctx *ctx, cp_file file, uint32_t rgb[CP_COLORS])
{
    /* Comments are in any encoding, so the file is not decoded. */
    cp_reader in = {.bytes = cp_skip_bom(file.content)};
    cp_place place = cp_at(file.path, 1);
    size_t count = 0;
    cp_buf copy = {0};
    if (file.content.size > MAX_FILE_SIZE)
        return cp_error(ctx, cp_in(file.path), "a palette file may have 64 KB at most");
    if (in.bytes.size && memchr(in.bytes.data, 0, in.bytes.size))
        return cp_error(ctx, cp_in(file.path), "a palette file is plain text; save it as UTF-8");
    for (cp_span line; cp_take_line(&in, &line); place.line++) {
        copy.size = 0;
        cp_put_span(ctx, &copy, line);
        char *text = cp_buf_text(ctx, &copy);
        text[strcspn(text, "#")] = 0;
        if (!text[strspn(text, " \t")]) continue;
        if (count == CP_COLORS) return cp_error(ctx, place, "the palette has a 17th colour");
        if (!parse_color(text, &rgb[count++]))
            return cp_error(ctx, place, "expected red, green and blue in hex, such as 68 37 2b");
    }
    if (count < CP_COLORS)
        return cp_error(ctx, cp_in(file.path), "the palette has %zu colours; it needs 16", count);
    return true;
}
