#include "packer/project/words.h"

enum { MAX_LINE = 8192 };

/* Word processors and web pages turn spaces and quotes into these. */
enum { NO_BREAK_SPACE = 0xa0, OPENING_QUOTE = 0x201c, CLOSING_QUOTE = 0x201d };

static uint32_t next_character(cp_reader in)
{
    return cp_take_character(&in);
}

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE;
}

static void skip_spaces(cp_reader *in)
{
    while (is_space(next_character(*in))) cp_take_character(in);
}

/* Returns false if a quote stays open. */
static bool take_word(cp_ctx *ctx, cp_reader *in, cp_word *word)
{
    cp_buf text = {0};
    size_t key_size = SIZE_MAX;
    for (uint32_t closing = 0; cp_left(in) || closing;) {
        if (!cp_left(in)) return false;
        const size_t start = in->at;
        const uint32_t character = cp_take_character(in);
        if (closing ? character == closing : character == '"' || character == OPENING_QUOTE) {
            closing = closing ? 0 : character == '"' ? '"' : CLOSING_QUOTE;
        } else if (!closing && is_space(character)) {
            skip_spaces(in);
            if (key_size != SIZE_MAX || next_character(*in) != '=') break;
        } else {
            if (!closing && character == '=' && key_size == SIZE_MAX) key_size = text.size;
            cp_put_span(ctx, &text, cp_slice(in->bytes, start, in->at - start));
            if (key_size == text.size - 1) skip_spaces(in);
        }
    }
    word->text = word->key = cp_buf_text(ctx, &text);
    if (key_size == SIZE_MAX) return true;
    word->key = cp_copy(ctx, (cp_span){text.data, key_size});
    word->value = word->text + key_size + 1;
    return true;
}

bool cp_split_words(cp_ctx *ctx, cp_span line, cp_place place, cp_words *words)
{
    if (line.size > MAX_LINE)
        return cp_error(ctx, place, "the line is longer than the limit of %d bytes", MAX_LINE);
    cp_reader in = {.bytes = line};
    for (skip_spaces(&in); cp_left(&in) && next_character(in) != '#'; skip_spaces(&in)) {
        cp_word word = {0};
        if (!take_word(ctx, &in, &word)) return cp_error(ctx, place, "a quote is never closed");
        CP_PUSH(ctx, *words, word);
    }
    return true;
}
