/* text.h: lines, numbers and names as users write them. Text is UTF-8. */
#ifndef CP_TEXT_H
#define CP_TEXT_H

#include "formats/base/bytes.h"

/* Memory from `start` up to, but without, `end`. */
typedef struct {
    uint32_t start, end;
} cp_range;

/* Drops a UTF-8 byte-order mark. */
cp_span cp_skip_bom(cp_span text);
/* Gives a file's text without its byte-order mark, or an error if it is not UTF-8. */
bool cp_decode_text(cp_ctx *ctx, cp_file file, cp_span *text);
/* Takes the next line, without its LF, CRLF or CR. False at the end of the text. */
bool cp_take_line(cp_reader *in, cp_span *line);
/* Takes one character of valid UTF-8. */
uint32_t cp_take_character(cp_reader *in);
/* Splits at `separator` and trims the spaces around each part. */
cp_strings cp_split(cp_ctx *ctx, const char *text, char separator);
/* Joins a NULL-ended list as "a, b or c". */
const char *cp_join_choices(cp_ctx *ctx, const char *const *choices);

/* Reads all of `text` as decimal, $hex or 0xhex, with an optional sign, up to 32 bits. */
bool cp_parse_number(const char *text, int64_t *value);
/* Reads "FIRST-LAST" or a single address, within $0000-$ffff. */
bool cp_parse_range(const char *text, cp_range *range);
/* Writes "$0400-$07ff". */
const char *cp_range_text(cp_ctx *ctx, cp_range range);

bool cp_equal(const char *a, const char *b);
bool cp_equal_nocase(const char *a, const char *b);
/* A copy with its ASCII letters in lower case. */
const char *cp_lower_case(cp_ctx *ctx, const char *text);
bool cp_is_identifier(const char *text);
/* Makes an assembler and C name of any text: other characters become underscores. */
const char *cp_identifier(cp_ctx *ctx, const char *text);
/* The same for PREFIX_TEXT. */
const char *cp_prefixed_identifier(cp_ctx *ctx, const char *prefix, const char *text);

/* Adds "did you mean" to the last error if one of the NULL-ended `names` is close to `typed`.
 * Returns whether it did. */
bool cp_suggest(cp_ctx *ctx, const char *typed, const char *const *names);

#endif
