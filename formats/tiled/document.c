#include "formats/tiled/document.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/base/text.h"

enum { MAX_MAGNITUDE = 1 << 28 };

static bool is_xml(cp_span content)
{
    cp_reader in = {.bytes = cp_skip_bom(content)};
    uint8_t first = ' ';
    while (isspace(first)) first = cp_take_byte(&in);
    return first == '<' || cp_starts_with(content, "\xff\xfe<");
}

static bool holds(cp_span content, const char *text)
{
    for (size_t i = 0; i < content.size; i++)
        if (content.data[i] == (uint8_t)*text && cp_starts_with(cp_slice(content, i, 32), text))
            return true;
    return false;
}

bool cp_is_tiled(cp_span content)
{
    return is_xml(content) || (cp_is_json(content) && holds(content, "\"tilewidth\""));
}

static const char *after_string(const char *at, const char *end)
{
    for (at++; at < end && *at != '"'; at++) at += *at == '\\';
    return at < end ? at + 1 : end;
}

/* Turns each `"data": [1, 2]` into `"data": "1, 2"`, since a JSON tree takes ten times the memory
 * of the cells. The line breaks move behind the string, so that errors keep their lines. */
static cp_span quote_cell_arrays(cp_ctx *ctx, cp_span json)
{
    char *text = cp_copy(ctx, json);
    const char *end = text + json.size;
    for (char *at = text; (at = memchr(at, '"', (size_t)(end - at)));) {
        const bool is_data = strncmp(at, "\"data\"", 6) == 0;
        at += after_string(at, end) - at;
        if (!is_data) continue;
        char *open = at + strspn(at, ": \t\r\n");
        if (*open != '[') continue;
        char *close = open + 1 + strspn(open + 1, "0123456789, \t\r\n"), *out = open + 1;
        if (*close != ']') continue;
        size_t lines = 0;
        for (const char *in = out; in < close; in++) {
            lines += *in == '\n';
            if (*in > ' ') *out++ = *in;
        }
        *open = *out++ = '"';
        at = close + 1;
        memset(out, ' ', (size_t)(at - out));
        memset(out, '\n', lines);
    }
    return (cp_span){(const uint8_t *)text, json.size};
}

bool cp_tiled_open(cp_ctx *ctx, cp_file file, const char *type, cp_tiled_doc *doc)
{
    *doc = (cp_tiled_doc){.ctx = ctx, .path = file.path};
    doc->root =
        is_xml(file.content)
            ? cp_tiled_parse_xml(ctx, file)
            : cp_json_parse(ctx, (cp_file){file.path, quote_cell_arrays(ctx, file.content)});
    if (!doc->root) return false;
    const char *found = cp_tiled_text(doc, doc->root, "type");
    if (json_is_object(doc->root) && (!*found || cp_equal(found, type))) return !doc->failed;
    return cp_error(ctx, cp_in(file.path), "this is %s, where a Tiled %s is needed",
                    *found ? cp_format(ctx, "a '%.40s' file", found) : "a JSON array", type);
}

cp_place cp_tiled_place(const cp_tiled_doc *doc, const json_t *node)
{
    return cp_at(doc->path, (uint32_t)json_integer_value(json_object_get(node, CP_TILED_LINE_KEY)));
}

bool cp_tiled_bad_value(cp_tiled_doc *doc, const json_t *node, const char *key, const char *wanted)
{
    if (doc->failed) return false;
    doc->failed = true;
    const char *name = json_string_value(json_object_get(node, "name"));
    return cp_error(doc->ctx, cp_tiled_place(doc, node), "'%s'%s must be %s", key,
                    name && *name ? cp_format(doc->ctx, " of '%.60s'", name) : "", wanted);
}

static const json_t *value_at(const json_t *node, const char *key)
{
    const json_t *value = json_object_get(node, key);
    return json_is_null(value) ? NULL : value;
}

bool cp_tiled_as_number(const json_t *value, double *number)
{
    *number = json_number_value(value);
    if (!json_is_string(value)) return json_is_number(value);
    const char *text = json_string_value(value);
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !end[strspn(end, " ")] && isfinite(*number);
}

const char *cp_tiled_text(cp_tiled_doc *doc, const json_t *node, const char *key)
{
    const json_t *value = value_at(node, key);
    if (json_is_string(value)) return json_string_value(value);
    if (value) cp_tiled_bad_value(doc, node, key, "text");
    return "";
}

const char *cp_tiled_kind(cp_tiled_doc *doc, const json_t *node)
{
    const char *type = cp_tiled_text(doc, node, "type");
    return *type ? type : cp_tiled_text(doc, node, "class");
}

double cp_tiled_real(cp_tiled_doc *doc, const json_t *node, const char *key, double otherwise)
{
    const json_t *value = value_at(node, key);
    double number = 0;
    if (!value) return otherwise;
    if (cp_tiled_as_number(value, &number) && fabs(number) <= MAX_MAGNITUDE) return number;
    cp_tiled_bad_value(doc, node, key, "a number of at most eight digits");
    return otherwise;
}

static double whole(cp_tiled_doc *doc, const json_t *node, const char *key, double min, double max)
{
    const json_t *value = value_at(node, key);
    double number = 0;
    if (!value) return 0;
    if (cp_tiled_as_number(value, &number) && number == floor(number) && number >= min &&
        number <= max)
        return number;
    cp_tiled_bad_value(doc, node, key,
                       cp_format(doc->ctx, "a whole number from %.0f to %.0f", min, max));
    return 0;
}

uint32_t cp_tiled_count(cp_tiled_doc *doc, const json_t *node, const char *key, uint32_t max)
{
    return (uint32_t)whole(doc, node, key, 0, max);
}

int32_t cp_tiled_signed(cp_tiled_doc *doc, const json_t *node, const char *key)
{
    return (int32_t)whole(doc, node, key, -MAX_MAGNITUDE, MAX_MAGNITUDE);
}

bool cp_tiled_flag(cp_tiled_doc *doc, const json_t *node, const char *key, bool otherwise)
{
    const json_t *value = value_at(node, key);
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    double number = 0;
    if (json_is_true(value) || cp_equal_nocase(text, "true")) return true;
    if (json_is_false(value) || cp_equal_nocase(text, "false")) return false;
    if (cp_tiled_as_number(value, &number)) return number != 0;
    if (value) cp_tiled_bad_value(doc, node, key, "true or false");
    return otherwise;
}

bool cp_tiled_color(cp_tiled_doc *doc, const json_t *node, const char *key, uint32_t *argb)
{
    const char *text = cp_tiled_text(doc, node, key);
    if (!*text) return false;
    text += *text == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return cp_tiled_bad_value(doc, node, key, "a colour such as #ff8000");
    *argb = (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? 0xff000000 : 0);
    return true;
}

json_t *cp_tiled_member(cp_tiled_doc *doc, const json_t *node, const char *key)
{
    if (value_at(node, key) && !json_is_object(value_at(node, key)))
        cp_tiled_bad_value(doc, node, key, "an object");
    return json_object_get(node, key);
}

json_t *cp_tiled_list(cp_tiled_doc *doc, const json_t *node, const char *key)
{
    json_t *list = json_object_get(node, key);
    bool ok = !value_at(node, key) || json_is_array(list);
    for (size_t i = 0; i < json_array_size(list); i++)
        ok = ok && json_is_object(json_array_get(list, i));
    if (ok) return list;
    cp_tiled_bad_value(doc, node, key, "a list of objects");
    return NULL;
}
