#include "packer/stage/data.h"

#include "formats/base/path.h"
#include "formats/base/table.h"
#include "formats/petscii.h"
#include "formats/prg.h"

enum { MAX_SIZE = 0x10000, MAX_TEXT_SIZE = 4 << 20, PETSCII_RETURN = 13 };
typedef enum { SCREEN, PETSCII, SCREEN_MIXED, PETSCII_MIXED } text_code;

static const cp_option options[] = {
    {"skip", CP_NUMBER, "leave out this many bytes at the file's start", .max = INT32_MAX},
    {"length", CP_NUMBER, "take only this many bytes", .max = INT32_MAX},
    {"bits", CP_CHOICE, "pack values of this many bits, the first in a byte's high bits",
     .choices = (const char *const[]){"1", "2", "4", "8", NULL}},
    {"text", CP_CHOICE, "convert UTF-8 text; the mixed codes keep upper and lower case",
     .choices = (const char *const[]){"screen", "petscii", "screen-mixed", "petscii-mixed", NULL}},
    {"legend", CP_TEXT, "convert a drawing in text: each of these characters stands for its place",
     "CHARACTERS"},
    {"width", CP_NUMBER, "pad each line of text or drawing to this width", .min = 1, .max = 255},
    {0},
};

static bool cut(cp_ctx *ctx, const cp_request *request, cp_span *bytes)
{
    const size_t skip = (size_t)cp_get_number(&request->settings, "skip", 0);
    const size_t rest = bytes->size - CP_MIN(skip, bytes->size);
    const size_t length = (size_t)cp_get_number(&request->settings, "length", (int64_t)rest);
    if (skip + length > bytes->size)
        return cp_error(ctx, request->place, "skip and length need %zu bytes, but %s has %zu",
                        skip + length, request->source.path, bytes->size);
    *bytes = cp_slice(*bytes, skip, length);
    return true;
}

static bool pad_line(cp_ctx *ctx, cp_place place, size_t length, size_t width, uint8_t filler,
                     cp_buf *out)
{
    if (length > width)
        return cp_error(ctx, place, "the line has %zu characters; the width is %zu", length, width);
    cp_fill(ctx, out, filler, width - length);
    return true;
}

static bool convert_text(cp_ctx *ctx, const cp_request *request, text_code code, cp_span *bytes)
{
    const cp_petscii_opts opts = {code == SCREEN || code == SCREEN_MIXED, code >= SCREEN_MIXED};
    const size_t width = (size_t)cp_get_number(&request->settings, "width", 0);
    cp_reader in = {0};
    if (!cp_decode_text(ctx, (cp_file){request->source.path, *bytes}, &in.bytes)) return false;
    cp_buf out = {0};
    cp_place place = cp_at(request->source.path, 1);
    for (cp_span line; out.size <= MAX_SIZE * 8 && cp_take_line(&in, &line); place.line++) {
        const size_t start = out.size, line_end = (size_t)(line.data - in.bytes.data) + line.size;
        if (!cp_petscii_encode(ctx, line, opts, place, &out)) return false;
        if (width && !pad_line(ctx, place, out.size - start, width, ' ', &out)) return false;
        if (!width && !opts.screen_codes && line_end < in.at)
            cp_put_byte(ctx, &out, PETSCII_RETURN);
    }
    *bytes = cp_buf_span(out);
    return true;
}

static cp_span take_character_bytes(cp_reader *in)
{
    const size_t start = in->at;
    cp_take_character(in);
    return cp_slice(in->bytes, start, in->at - start);
}

static bool read_legend(cp_ctx *ctx, const cp_request *request, const char *text, cp_table *legend)
{
    cp_reader in = {0};
    if (!cp_decode_text(ctx, (cp_file){request->place.file, cp_text_span(text)}, &in.bytes))
        return false;
    for (size_t value = 0; cp_left(&in); value++) {
        if (value > UINT8_MAX)
            return cp_error(ctx, request->place, "a legend has at most 256 characters");
        const cp_span character = take_character_bytes(&in);
        if (cp_table_add(ctx, legend, character, value) != value)
            return cp_error(ctx, request->place, "the legend has '%.*s' twice", (int)character.size,
                            character.data);
    }
    return true;
}

/* Blanks that the legend does not name only lay the drawing out. */
static bool convert_row(cp_ctx *ctx, cp_span line, const cp_table *legend, cp_place place,
                        cp_buf *out)
{
    cp_reader in = {.bytes = line};
    for (size_t column = 1, value = 0; cp_left(&in); column++) {
        const cp_span character = take_character_bytes(&in);
        if (cp_table_find(legend, character, &value))
            cp_put_byte(ctx, out, (uint8_t)value);
        else if (character.data[0] != ' ' && character.data[0] != '\t')
            return cp_error(ctx, place, "'%.*s' in column %zu is not in the legend",
                            (int)character.size, character.data, column);
    }
    return true;
}

static bool convert_drawing(cp_ctx *ctx, const cp_request *request, const char *characters,
                            cp_span *bytes)
{
    const size_t width = (size_t)cp_get_number(&request->settings, "width", 0);
    cp_table legend = {0};
    cp_reader in = {0};
    if (!read_legend(ctx, request, characters, &legend) ||
        !cp_decode_text(ctx, (cp_file){request->source.path, *bytes}, &in.bytes))
        return false;
    /* Editors strip the spaces that end a line, so where those count, an empty line is a row. */
    size_t unused = 0;
    const bool draws_spaces = cp_table_find(&legend, cp_text_span(" "), &unused);
    if (draws_spaces && (!width || characters[0] != ' '))
        return cp_error(ctx, request->place,
                        "a space must come first in the legend, and needs 'width'");
    cp_buf out = {0};
    cp_place place = cp_at(request->source.path, 1);
    for (cp_span line; out.size <= MAX_SIZE * 8 && cp_take_line(&in, &line); place.line++) {
        const size_t start = out.size;
        if (!convert_row(ctx, line, &legend, place, &out)) return false;
        const size_t length = out.size - start;
        if (width && (length || draws_spaces) && !pad_line(ctx, place, length, width, 0, &out))
            return false;
    }
    *bytes = cp_buf_span(out);
    return true;
}

static bool pack_bits(cp_ctx *ctx, const cp_request *request, unsigned bits, cp_span *bytes)
{
    const size_t size = (bytes->size * bits + 7) / 8;
    uint8_t *packed = CP_NEW(ctx, uint8_t, size);
    for (size_t i = 0; i < bytes->size; i++) {
        if (bytes->data[i] >> bits)
            return cp_error(ctx, cp_in(request->source.path),
                            "value number %zu is %u, which does not fit in %u bits", i,
                            bytes->data[i], bits);
        packed[i * bits / 8] |= (uint8_t)(bytes->data[i] << (8 - bits - i * bits % 8));
    }
    *bytes = (cp_span){packed, size};
    return true;
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    cp_request *request = batch->requests.at[0];
    const cp_settings *settings = &request->settings;
    cp_plane plane = {.name = "data", .bytes = request->source.content};
    /* Whoever gives skip= counts from the file's first byte, and takes the address off by hand. */
    if (cp_path_is(request->source.path, ".prg") && !cp_get(settings, "skip")) {
        cp_prg program;
        if (!cp_prg_read(ctx, request->source, &program)) return false;
        plane =
            (cp_plane){"data", .bytes = program.bytes, .fixed = true, .address = program.address};
    }
    if (!cut(ctx, request, &plane.bytes)) return false;

    const cp_setting *text = cp_get(settings, "text"), *legend = cp_get(settings, "legend");
    if (text && legend) return cp_error(ctx, request->place, "give 'text' or 'legend', not both");
    if (!text && !legend && cp_get(settings, "width"))
        return cp_error(ctx, request->place, "'width' needs 'text' or 'legend' too");
    if ((text || legend) && plane.bytes.size > MAX_TEXT_SIZE)
        return cp_error(ctx, request->place, "%s passes the limit of %d MB of text",
                        request->source.path, MAX_TEXT_SIZE >> 20);
    if (legend && !convert_drawing(ctx, request, legend->text, &plane.bytes)) return false;
    if (text && !convert_text(ctx, request, (text_code)text->number, &plane.bytes)) return false;
    const cp_setting *bits = cp_get(settings, "bits");
    if (bits && !pack_bits(ctx, request, 1U << bits->number, &plane.bytes)) return false;
    if (plane.bytes.size > MAX_SIZE) {
        cp_error(ctx, request->place, "%s gives more than the C64's 65,536 bytes",
                 request->source.path);
        return cp_help(ctx, "cut it into several entries with skip= and length=");
    }
    cp_asset *asset = cp_asset_add(ctx, request);
    CP_PUSH(ctx, asset->planes, plane);
    return true;
}

const cp_stage cp_data_stage = {
    .name = "data",
    .summary = "cut, pack or convert plain bytes and text",
    .examples = (const char *const[]){"c64pack data story.txt --text screen --width 40",
                                      "c64pack data level.bin --skip 2 --bits 4", NULL},
    .options = options,
    .planes = (const char *const[]){"data", NULL},
    .is_quick = true,
    .convert = convert,
};
