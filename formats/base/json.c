#include "formats/base/json.h"

#include <ctype.h>

#include "formats/base/text.h"

bool cp_is_json(cp_span content)
{
    cp_reader in = {.bytes = cp_skip_bom(content)};
    uint8_t first = ' ';
    while (isspace(first)) first = cp_take_byte(&in);
    return first == '{' || first == '[';
}

/* Every value but the root follows a comma or an opening bracket. */
static bool has_too_many_values(cp_span text)
{
    size_t count = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.size && count <= CP_MAX_TREE_VALUES; i++) {
        const uint8_t letter = text.data[i];
        if (letter == '\\') i++;
        in_string ^= letter == '"';
        count += !in_string && (letter == ',' || letter == '[' || letter == '{');
    }
    return count > CP_MAX_TREE_VALUES;
}

json_t *cp_json_parse(cp_ctx *ctx, cp_file file)
{
    if (file.content.size > CP_MAX_TREE_VALUES && has_too_many_values(file.content)) {
        cp_error(ctx, cp_in(file.path), "the file passes the limit of %d values",
                 CP_MAX_TREE_VALUES);
        return NULL;
    }
    cp_span text;
    if (!cp_decode_text(ctx, file, &text)) return NULL;
    json_error_t error;
    json_t *root = json_loadb(text.size ? (const char *)text.data : "", text.size,
                              JSON_REJECT_DUPLICATES, &error);
    if (root) return cp_json_keep(ctx, root);
    cp_error(ctx, cp_at(file.path, (uint32_t)CP_MAX(error.line, 0)), "bad JSON: %s", error.text);
    return NULL;
}

static void release(void *value)
{
    json_decref(value);
}

json_t *cp_json_keep(cp_ctx *ctx, json_t *value)
{
    cp_defer(ctx, release, value);
    return value;
}

json_t *cp_json_string(cp_ctx *ctx, const char *text)
{
    json_t *string = json_string(text);
    if (string) return string;
    char *ascii = cp_format(ctx, "%s", text);
    for (char *at = ascii; *at; at++)
        if ((uint8_t)*at >= 0x80) *at = '?';
    return json_string(ascii);
}

typedef struct {
    cp_ctx *ctx;
    cp_buf *out;
} sink;

static int append(const char *text, size_t size, void *data)
{
    const sink *to = data;
    cp_put(to->ctx, to->out, text, size);
    return 0;
}

void cp_json_print(cp_ctx *ctx, cp_buf *out, const json_t *value)
{
    json_dump_callback(value, append, &(sink){ctx, out}, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    cp_put_byte(ctx, out, '\n');
}
