#include "packer/media/disk/disk.h"

#include <string.h>

#include "formats/base/path.h"
#include "packer/media/disk/kernal_index.h"
#include "packer/media/disk/predict.h"
#include "packer/media/disk/side.h"
#include "packer/media/disk/work.h"
#include "packer/media/old_saves.h"

enum { LOADER_FAST, LOADER_KERNAL };
enum { BUSY_WITHOUT_MUSIC = 2, BUSY_WITH_MUSIC = 10 };

const cp_option cp_disk_options[] = {
    {"loader", CP_CHOICE, "the fastloader, which falls back to the KERNAL, or the KERNAL alone",
     .choices = (const char *const[]){"fast", "kernal", NULL}},
    {"name", CP_TEXT, "the disk's name; the title if not given"},
    {"id", CP_TEXT, "the disk's id, two characters"},
    {"program", CP_TEXT, "the boot file's name; the title if not given"},
    {"art", CP_PATH, "lines to show in the directory: a text file, or a D64's file names"},
    {"busy", CP_NUMBER, "how much of a frame interrupts and sprites take during loads", "PERCENT",
     .min = 0, .max = 75},
    CP_KEEP_SAVES_OPTION,
    {0},
};

static bool is_fast(const cp_content *content)
{
    return cp_get_number(&content->settings, "loader", LOADER_FAST) == LOADER_FAST;
}

static uint64_t load_cycles(const cp_content *content, const cp_packed *packed)
{
    return cp_disk_stream_cycles(packed, is_fast(content));
}

static unsigned busy_percent(const cp_content *content)
{
    unsigned usual = BUSY_WITHOUT_MUSIC;
    CP_EACH (item, content->items)
        if (item->is_song) usual = BUSY_WITH_MUSIC;
    return (unsigned)cp_get_number(&content->settings, "busy", usual);
}

/* game.d64, game-2.d64 and so on. */
static const char *side_path(cp_ctx *ctx, const char *path, unsigned side)
{
    if (!side) return path;
    const char *extension = cp_path_extension(path);
    return cp_format(ctx, "%.*s-%u%s", (int)(strlen(path) - strlen(extension)), path, side + 1,
                     extension);
}

/* From the output and from --keep-saves, each with its later sides. */
static bool gather_saves(cp_ctx *ctx, const cp_content *content, unsigned sides,
                         cp_old_saves *saves)
{
    if (!cp_gather_saves(ctx, content, saves)) return false;
    const char *const firsts[] = {content->path,
                                  cp_get_text(&content->settings, "keep-saves", NULL)};
    for (size_t i = 0; i < CP_COUNT(firsts); i++)
        for (unsigned side = 1; firsts[i] && side < sides; side++)
            if (!cp_gather_output(ctx, side_path(ctx, firsts[i], side), saves)) return false;
    return true;
}

static bool count_sides(cp_ctx *ctx, const cp_content *content, unsigned *sides)
{
    *sides = 1;
    CP_EACH (item, content->items) {
        *sides = CP_MAX(*sides, item->side + 1U);
        if (item->at_boot && item->side)
            return cp_error(ctx, item->place,
                            "'%s' is loaded at the start, so it must be on side 1", item->name);
    }
    return true;
}

static bool prepare(cp_ctx *ctx, cp_content *content, cp_disk_build *build)
{
    const cp_disk_code_opts opts = {build->fast, cp_disk_drive_margin(build->busy_percent)};
    const cp_script_opts script = {&build->code.fast, cp_disk_describe_save};
    if (!cp_disk_label_of(ctx, content, &build->label) ||
        !cp_disk_link_loaders(ctx, content, &build->code) ||
        !cp_script_write(ctx, content, &script, &build->script) ||
        !cp_disk_link_files(ctx, content, &opts, build->script.boot_id, &build->code))
        return false;
    if (build->fast) build->work = cp_disk_measure_work(ctx, &build->code.fast, &build->script);
    return true;
}

static bool lay_out(cp_ctx *ctx, const cp_medium *medium, cp_content *content, cp_layout *out)
{
    (void)medium;
    *out = (cp_layout){.unit = "block", .unit_size = CP_D64_SECTOR_SIZE};
    cp_disk_build build = {content, .fast = is_fast(content),
                           .busy_percent = busy_percent(content)};
    unsigned sides;
    if (!count_sides(ctx, content, &sides) || !prepare(ctx, content, &build) ||
        !gather_saves(ctx, content, sides, &build.old_saves))
        return false;
    for (unsigned side = 0; side < sides; side++) {
        const char *path = content->path ? side_path(ctx, content->path, side) : NULL;
        if (!cp_disk_lay_out_side(ctx, &build, side, path, out)) return false;
    }
    return true;
}

static const char *printable(cp_ctx *ctx, cp_span petscii)
{
    char *text = cp_copy(ctx, petscii);
    for (size_t i = 0; i < petscii.size; i++)
        if (petscii.data[i] < ' ' || petscii.data[i] > ']') text[i] = '?';
    return text;
}

/* As the C64 would list it. */
static const char *directory_text(cp_ctx *ctx, const cp_d64 *disk)
{
    static const char *const types[] = {"DEL", "SEQ", "PRG", "USR", "REL", "???", "???", "???"};
    cp_buf text = {0};
    CP_EACH (file, disk->files)
        cp_print(ctx, &text, "%-4zu %-18s %s%s\n", file->chain.count,
                 cp_format(ctx, "\"%s\"", printable(ctx, file->name)), file->broken ? "*" : "",
                 types[file->type]);
    cp_print(ctx, &text, "%u blocks free\n", disk->free_blocks);
    return cp_buf_text(ctx, &text);
}

static bool read_image(cp_ctx *ctx, cp_file image, cp_stored *out)
{
    cp_d64 disk;
    if (!cp_d64_read(ctx, image, &disk)) return false;
    const cp_d64_file *names = cp_d64_find(&disk, cp_text_span(CP_NAMES_FILE));
    *out =
        (cp_stored){cp_disk_medium.name, printable(ctx, disk.name),
                    names ? names->content : (cp_span){0}, .summary = directory_text(ctx, &disk)};
    return cp_read_kernal_index(ctx, &disk, cp_in(image.path), out);
}

const cp_medium cp_disk_medium = {
    .name = "disk",
    .command = "disk",
    .load_cycles = load_cycles,
    .lay_out = lay_out,
    .recognizes = cp_is_d64,
    .read = read_image,
    .loaders = cp_disk_loaders,
    .saves_in = cp_disk_saves_in,
};
