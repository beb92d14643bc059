#include "packer/media/disk/label.h"

#include <string.h>

#include "formats/base/file.h"
#include "formats/petscii.h"

enum { MAX_ART_LINES = 96 };

static const char not_in_names[] = ",:*?\"=\xa0", not_first[] = "@$#";

static bool fits_name(uint8_t letter, bool first)
{
    return letter && !strchr(not_in_names, letter) && !(first && strchr(not_first, letter));
}

/* A title is free text, so what a name cannot hold is left out. */
static cp_span name_from_title(cp_ctx *ctx, const char *title)
{
    cp_ctx *quiet = cp_ctx_new();
    cp_buf name = {0};
    cp_reader in = {.bytes = cp_text_span(title ? title : "")};
    while (cp_left(&in) && name.size < CP_D64_NAME_SIZE) {
        size_t start = in.at;
        cp_take_character(&in);
        cp_buf letter = {0};
        if (cp_petscii_encode(quiet, cp_slice(in.bytes, start, in.at - start), (cp_petscii_opts){0},
                              cp_in(NULL), &letter) &&
            letter.size == 1 && fits_name(letter.data[0], !name.size))
            cp_put_byte(ctx, &name, letter.data[0]);
    }
    cp_ctx_free(quiet);
    return name.size ? cp_buf_span(name) : cp_text_span("GAME");
}

static bool encode(cp_ctx *ctx, cp_span text, const char *what, size_t limit, cp_place place,
                   cp_span *out)
{
    cp_buf letters = {0};
    if (!cp_petscii_encode(ctx, text, (cp_petscii_opts){0}, place, &letters)) return false;
    if (letters.size > limit)
        return cp_error(ctx, place, "%s has %zu characters, and a disk holds %zu", what,
                        letters.size, limit);
    *out = cp_buf_span(letters);
    return true;
}

static bool take_option(cp_ctx *ctx, const cp_content *content, const char *option, size_t limit,
                        cp_span *out)
{
    const char *text = cp_get_text(&content->settings, option, NULL);
    return !text || encode(ctx, cp_text_span(text), cp_format(ctx, "the %s \"%s\"", option, text),
                           limit, content->place, out);
}

static bool check_program_name(cp_ctx *ctx, cp_span name, cp_place place)
{
    bool fits = name.size > 0;
    for (size_t i = 0; i < name.size; i++) fits = fits && fits_name(name.data[i], i == 0);
    if (fits) return true;
    cp_error(ctx, place, "LOAD could not find a program of that name");
    return cp_help(ctx,
                   "use at least one character, none of , : * ? \" = and no @ $ # at the start");
}

static bool art_from_disk(cp_ctx *ctx, cp_file file, cp_disk_label *label)
{
    cp_d64 disk;
    if (!cp_d64_read(ctx, file, &disk)) return false;
    CP_EACH (entry, disk.files) {
        CP_PUSH(ctx, label->art, entry->name);
    }
    return true;
}

static bool art_from_text(cp_ctx *ctx, cp_file file, cp_disk_label *label)
{
    cp_reader in = {0};
    if (!cp_decode_text(ctx, file, &in.bytes)) return false;
    size_t shown = 0;
    cp_span line;
    for (uint32_t number = 1; shown <= MAX_ART_LINES && cp_take_line(&in, &line); number++) {
        while (line.size && (line.data[line.size - 1] == ' ' || line.data[line.size - 1] == '\t'))
            line.size--;
        if (!encode(ctx, line, "this line", CP_D64_NAME_SIZE, cp_at(file.path, number), &line))
            return false;
        /* Spaces keep the closing quotes in one column. */
        cp_buf padded = {0};
        cp_put_span(ctx, &padded, line);
        cp_fill(ctx, &padded, ' ', CP_D64_NAME_SIZE - line.size);
        if (label->art.count <= MAX_ART_LINES) CP_PUSH(ctx, label->art, cp_buf_span(padded));
        if (line.size) shown = label->art.count;
    }
    label->art.count = shown;
    return true;
}

static bool take_art(cp_ctx *ctx, const cp_content *content, cp_disk_label *label)
{
    const char *path = cp_get_text(&content->settings, "art", NULL);
    cp_file file;
    if (!path) return true;
    if (!cp_read(ctx, path, content->place, &file) ||
        !(cp_is_d64(file.content) ? art_from_disk : art_from_text)(ctx, file, label))
        return false;
    if (label->art.count > MAX_ART_LINES)
        return cp_error(ctx, cp_in(path), "directory art may have at most %d lines", MAX_ART_LINES);
    return true;
}

bool cp_disk_label_of(cp_ctx *ctx, const cp_content *content, cp_disk_label *label)
{
    cp_span title = name_from_title(ctx, content->title);
    *label = (cp_disk_label){.name = title, .id = cp_text_span("01"), .program = title};
    return take_option(ctx, content, "name", CP_D64_NAME_SIZE, &label->name) &&
           take_option(ctx, content, "id", CP_D64_ID_SIZE, &label->id) &&
           take_option(ctx, content, "program", CP_D64_NAME_SIZE, &label->program) &&
           check_program_name(ctx, label->program, content->place) && take_art(ctx, content, label);
}
