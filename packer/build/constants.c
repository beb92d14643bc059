#include "packer/build/constants.h"

#include <string.h>

typedef struct {
    const char *name;
    cp_symbols constants;
    cp_strings includes;
    bool is_wanted;
} header;

typedef CP_VEC(header) headers;

/* Without the line's comment, and without the punctuation between them. */
static cp_strings words_of(cp_ctx *ctx, cp_span line)
{
    static const char between[] = " \t,=\"";
    char *text = cp_copy(ctx, line);
    text[strcspn(text, ";")] = 0;
    cp_strings words = {0};
    for (size_t length = 0; *(text += strspn(text, between)); text += length) {
        length = strcspn(text, between);
        CP_PUSH(ctx, words, cp_format(ctx, "%.*s", (int)length, text));
    }
    return words;
}

/* A constant is a number, an earlier constant, or in an .enum one more than the last. */
static bool read_constant(cp_ctx *ctx, cp_strings words, int64_t *counted, header *into)
{
    int64_t value = -1;
    if (words.count == 1) value = (*counted)++;
    if (words.count == 2 && !cp_parse_number(words.at[1], &value))
        value = cp_symbol_value(&into->constants, words.at[1]);
    CP_PUSH(ctx, into->constants, (cp_symbol){words.at[0], (int32_t)value});
    return value >= 0 ||
           cp_error(ctx, cp_in(into->name), "the value of %s is no plain number", words.at[0]);
}

static bool read_header(cp_ctx *ctx, const char *text, const cp_symbols *symbols, header *into)
{
    cp_reader in = {.bytes = cp_text_span(text)};
    int64_t counted = 0;
    for (cp_span line; cp_take_line(&in, &line);) {
        const cp_strings words = words_of(ctx, line);
        if (!words.count) continue;
        const cp_span first = cp_text_span(words.at[0]);
        if (cp_starts_with(first, ".enum")) counted = 0;
        if (cp_starts_with(first, ".include")) CP_PUSH(ctx, into->includes, words.at[1]);
        if (cp_starts_with(first, ".global"))
            CP_EACH (word, words) into->is_wanted |= cp_symbol_value(symbols, *word) >= 0;
        if (cp_starts_with(first, "CP_") && !read_constant(ctx, words, &counted, into))
            return false;
    }
    return true;
}

static void want_includes(headers all, const header *including)
{
    CP_EACH (name, including->includes) {
        CP_EACH (other, all) {
            if (other->is_wanted || !cp_equal(other->name, *name)) continue;
            other->is_wanted = true;
            want_includes(all, other);
        }
    }
}

static void add_constant(cp_ctx *ctx, cp_symbol constant, cp_symbols *symbols)
{
    if (cp_symbol_value(symbols, cp_lower_case(ctx, constant.name)) >= 0)
        constant.name = cp_format(ctx, "%s_BIT", constant.name);
    CP_PUSH(ctx, *symbols, constant);
}

bool cp_add_runtime_constants(cp_ctx *ctx, cp_symbols *symbols)
{
    cp_linked texts;
    if (!cp_link(ctx, &(cp_link_opts){(const char *const[]){"header-texts", NULL}}, &texts))
        return false;
    headers all = {0};
    for (const char *name = (const char *)texts.bytes.data, *end = name + texts.size; name < end;) {
        const char *text = name + strlen(name) + 1;
        header found = {name};
        if (!read_header(ctx, text, symbols, &found)) return false;
        CP_PUSH(ctx, all, found);
        name = text + strlen(text) + 1;
    }
    CP_EACH (file, all)
        if (file->is_wanted) want_includes(all, file);
    CP_EACH (file, all)
        if (file->is_wanted)
            CP_EACH (constant, file->constants) add_constant(ctx, *constant, symbols);
    return true;
}
