#include "formats/ca65_object.h"

#include <string.h>

enum { MAGIC = 0x616e7a55, VERSION = 0x11 };
enum { SECTIONS = 2, IMPORTS = 3, EXPORTS = 4, STRINGS = 7, ASSERTIONS = 8 }; /* header tables */
enum { FRAGMENT_KIND = 0x38, LITERAL_BYTES = 0, UNSIGNED = 0x08, SIGNED = 0x10, FILL = 0x20 };
enum { EXPORT_CONSTRUCTORS = 7, EXPORT_HAS_SIZE = 8, EXPORT_IS_EXPRESSION = 0x10 };
enum { ASSERTION_IS_ERROR = 1 };

// clang-format off
typedef enum {
    NOTHING, PLUS, MINUS, TIMES, DIVIDE, MODULO, OR, XOR, AND, SHIFT_LEFT, SHIFT_RIGHT,
    EQUAL, UNEQUAL, LESS, GREATER, AT_MOST, AT_LEAST, BOTH, EITHER, ONLY_ONE, MAXIMUM, MINIMUM,
    NEGATE = 0x41, INVERT, SWAP, NOT, BYTE0 = 0x48, BYTE1, BYTE2, BYTE3, WORD0, WORD1,
    NEAR_ADDRESS = 0x50,
    LITERAL = 0x81, IMPORT, SECTION,
} operation;
// clang-format on

typedef CP_VEC(cp_span) string_pool;

static uint32_t take_number(cp_reader *in)
{
    const uint8_t byte = cp_take_byte(in);
    return byte & 0x80 ? (byte & 0x7fU) | take_number(in) << 7 : byte;
}

static void skip_line_numbers(cp_reader *in)
{
    for (uint32_t count = take_number(in); count; count--) take_number(in);
}

static int64_t apply(operation op, int64_t a, int64_t b)
{
    switch (op) {
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case DIVIDE: return b ? a / b : 0;
    case MODULO: return b ? a % b : 0;
    case OR: return a | b;
    case XOR: return a ^ b;
    case AND: return a & b;
    case SHIFT_LEFT: return (int64_t)((uint64_t)a << (b & 63));
    case SHIFT_RIGHT: return a >> (b & 63);
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case LESS: return a < b;
    case GREATER: return a > b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case BOTH: return a && b;
    case EITHER: return a || b;
    case ONLY_ONE: return !a != !b;
    case MAXIMUM: return CP_MAX(a, b);
    case MINIMUM: return CP_MIN(a, b);
    case NEGATE: return -a;
    case INVERT: return ~a;
    case SWAP: return (a >> 8 & 0xff) | (a & 0xff) << 8;
    case NOT: return !a;
    case BYTE0:
    case BYTE1:
    case BYTE2:
    case BYTE3: return a >> 8 * (op - BYTE0) & 0xff;
    case WORD0:
    case NEAR_ADDRESS: return a & 0xffff;
    case WORD1: return a >> 16 & 0xffff;
    default: return a;
    }
}

/* With no scope, it only skips the expression. */
static int64_t take_expression(cp_reader *in, const cp_object_scope *scope)
{
    const operation op = cp_take_byte(in);
    if (op == NOTHING) return 0;
    if (op == LITERAL) return (int32_t)cp_take_le(in, 4);
    if (op == IMPORT || op == SECTION) {
        const uint32_t number = take_number(in);
        return !scope ? 0 : (op == IMPORT ? scope->import : scope->section)(scope, number);
    }
    const int64_t left = take_expression(in, scope);
    return apply(op, left, take_expression(in, scope));
}

static cp_span take_expression_bytes(cp_reader *in)
{
    const size_t start = in->at;
    take_expression(in, NULL);
    return cp_slice(in->bytes, start, in->at - start);
}

static cp_span take_string(cp_reader *in, const string_pool *strings)
{
    const uint32_t number = take_number(in);
    return number < strings->count ? strings->at[number] : (cp_span){0};
}

/* Points `in` at a table's first row, and returns the number of rows. */
static uint32_t open_table(cp_reader *in, size_t table)
{
    in->at = 8 + 8 * table;
    const size_t offset = cp_take_le(in, 4);
    in->at = CP_MIN(offset, in->bytes.size);
    return take_number(in);
}

static cp_object_section take_section(cp_ctx *ctx, cp_reader *in, const string_pool *strings)
{
    cp_reader row = {.bytes = cp_take(in, cp_take_le(in, 4))};
    cp_object_section section = {.segment = cp_copy(ctx, take_string(&row, strings))};
    take_number(&row); /* flags */
    section.size = take_number(&row);
    section.alignment = take_number(&row);
    cp_take_byte(&row); /* address size */
    section.fragments = cp_take(&row, cp_left(&row));
    return section;
}

static cp_object_export take_export(cp_reader *in, const string_pool *strings)
{
    const uint32_t type = take_number(in);
    cp_take(in, 1 + (type & EXPORT_CONSTRUCTORS));
    cp_object_export export = {.name = take_string(in, strings)};
    if (type & EXPORT_IS_EXPRESSION)
        export.expression = take_expression_bytes(in);
    else
        export.constant = (int32_t)cp_take_le(in, 4);
    if (type & EXPORT_HAS_SIZE) take_number(in);
    skip_line_numbers(in);
    skip_line_numbers(in);
    return export;
}

static void read_rest(cp_ctx *ctx, cp_reader *in, const string_pool *strings, cp_object *object)
{
    for (uint32_t n = open_table(in, SECTIONS); n; n--)
        CP_PUSH(ctx, object->sections, take_section(ctx, in, strings));
    for (uint32_t n = open_table(in, IMPORTS); n; n--) {
        cp_take_byte(in); /* address size */
        CP_PUSH(ctx, object->imports, take_string(in, strings));
        skip_line_numbers(in);
        skip_line_numbers(in);
    }
    for (uint32_t n = open_table(in, ASSERTIONS); n; n--) {
        const cp_span expression = take_expression_bytes(in);
        const bool is_error = take_number(in) & ASSERTION_IS_ERROR;
        const cp_object_assertion assertion = {expression, take_string(in, strings)};
        skip_line_numbers(in);
        if (is_error) CP_PUSH(ctx, object->assertions, assertion);
    }
}

bool cp_object_read(cp_ctx *ctx, cp_span bytes, bool exports_only, cp_object *object)
{
    cp_reader in = {.bytes = bytes};
    if (cp_take_le(&in, 4) != MAGIC || cp_take_le(&in, 2) != VERSION) return false;
    *object = (cp_object){0};
    string_pool strings = {.count = open_table(&in, STRINGS)};
    strings.at = CP_NEW(ctx, cp_span, strings.count);
    CP_EACH (string, strings) *string = cp_take(&in, take_number(&in));
    object->exports.count = open_table(&in, EXPORTS);
    object->exports.at = CP_NEW(ctx, cp_object_export, object->exports.count);
    CP_EACH (export, object->exports) *export = take_export(&in, &strings);
    if (!exports_only) read_rest(ctx, &in, &strings, object);
    cp_free(strings.at);
    return !in.overrun;
}

int64_t cp_object_evaluate(cp_span expression, const cp_object_scope *scope)
{
    return take_expression(&(cp_reader){.bytes = expression}, scope);
}

int32_t cp_object_render(const cp_object_section *section, const cp_object_scope *scope,
                         uint8_t *out)
{
    cp_reader in = {.bytes = section->fragments};
    int32_t misfit = -1;
    for (uint32_t at = 0, count = take_number(&in); count; count--) {
        const uint8_t type = cp_take_byte(&in), kind = type & FRAGMENT_KIND;
        const uint32_t size = kind == LITERAL_BYTES || kind == FILL ? take_number(&in) : type & 7U;
        if (kind == LITERAL_BYTES) {
            memcpy(out + at, cp_take(&in, size).data, size);
        } else if (kind == FILL) {
            memset(out + at, 0, size);
        } else {
            const int64_t value = take_expression(&in, scope), span = INT64_C(1) << 8 * size;
            const int64_t least = kind == SIGNED ? -span / 2 : 0;
            if (misfit < 0 && size < 4 && (value < least || value >= least + span))
                misfit = (int32_t)at;
            for (uint32_t i = 0; i < size; i++) out[at + i] = (uint8_t)(value >> 8 * i);
        }
        skip_line_numbers(&in);
        at += size;
    }
    return misfit;
}
