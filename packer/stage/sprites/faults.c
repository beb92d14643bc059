/* Why a sheet cannot be shown, in words that lead an artist to the pixel. */
#include <string.h>

#include "packer/stage/sprites/pens.h"

enum { MOST_REPORTED = 8, MOST_GUESSES = 4 };

typedef struct {
    uint32_t count, first; /* pixels, and the index of the first */
} color_use;

static size_t count_faults(const cp_sheet *sheet, const uint8_t shared[2])
{
    size_t faults = 0;
    CP_EACH (cell, sheet->cells) faults += !cp_sheet_way(sheet, cell, shared);
    return faults;
}

/* The shared colours that spoil the fewest frames, and among those the commonest. */
static void nearest_shared(const cp_sheet *sheet, uint8_t best[2])
{
    const uint8_t *pinned = sheet->cast->shared;
    int64_t least = INT64_MAX;
    for (unsigned i = 0; i < CP_COLORS * CP_COLORS; i++) {
        uint8_t shared[2] = {(uint8_t)(i / CP_COLORS), (uint8_t)(i % CP_COLORS)};
        for (size_t slot = 0; slot < 2; slot++)
            if (pinned[slot] != CP_NO_COLOR) shared[slot] = pinned[slot];
        int64_t cost = (int64_t)count_faults(sheet, shared) << 32;
        for (size_t slot = 0; slot < 2; slot++)
            if (shared[slot] != sheet->clear && (!slot || shared[0] != shared[1]))
                cost -= sheet->pixel_counts[shared[slot]];
        if (cost >= least) continue;
        least = cost;
        memcpy(best, shared, sizeof shared);
    }
}

static const char *position(cp_ctx *ctx, const cp_sheet *sheet, const cp_sheet_cell *cell,
                            uint32_t index)
{
    const uint32_t x = index % CP_SPRITE_WIDTH / (sheet->wide ? 2 : 1);
    return cp_format(ctx, "%u,%u", cp_sheet_cell_x(cell, x * sheet->step_x),
                     cp_sheet_cell_y(cell, index / CP_SPRITE_WIDTH * sheet->step_y));
}

static const char *cell_name(cp_ctx *ctx, const cp_sheet *sheet, const cp_sheet_cell *cell)
{
    const uint32_t across = sheet->cast->frames_across;
    return cp_format(ctx, "frame %u, cell %u,%u (pixel %u,%u)", cell->frame, cell->frame % across,
                     cell->frame / across, cell->x, cell->y);
}

static size_t count_uses(const cp_sheet *sheet, const uint8_t *pixels, color_use *uses)
{
    size_t colors = 0;
    for (uint32_t i = 0; i < sizeof(cp_sprite_pixels); i++) {
        const uint8_t color = cp_sheet_ink(sheet, pixels[i]);
        if (color == CP_CLEAR || uses[color].count++) continue;
        uses[color].first = i;
        colors++;
    }
    return colors;
}

static void list_colors(cp_ctx *ctx, const cp_sheet *sheet, const cp_sheet_cell *cell,
                        const color_use *uses)
{
    cp_buf text = {0};
    for (size_t color = 0; color < CP_COLORS; color++)
        if (uses[color].count)
            cp_print(ctx, &text, "%s%s (%u from pixel %s)", text.size ? ", " : "",
                     cp_color_names[color], uses[color].count,
                     position(ctx, sheet, cell, uses[color].first));
    cp_note(ctx, "it has %s", cp_buf_text(ctx, &text));
}

/* The first pair of unlike pixels that an overlay in `overlay` would not mend, or -1. Adds up
 * all such pairs in *count. */
static int32_t split_pairs(const cp_sheet *sheet, const cp_sheet_cell *cell, uint8_t overlay,
                           uint32_t *count)
{
    const uint8_t *pixels = (const uint8_t *)cell->pixels;
    int32_t first = -1;
    for (int32_t i = 0; i < (int32_t)sizeof cell->pixels; i += 2) {
        if (cp_sheet_pair_color(sheet, pixels + i, overlay) >= 0) continue;
        if (!(*count)++) first = i;
    }
    return first;
}

/* Reports a pair that stays split under the overlay that mends the most, if there is one. */
static bool report_split_pair(cp_ctx *ctx, const cp_sheet *sheet, const cp_sheet_cell *cell)
{
    uint32_t fewest = UINT32_MAX;
    int32_t first = -1;
    for (size_t i = 0; i < cell->way_count; i++) {
        uint32_t count = 0;
        const int32_t found = split_pairs(sheet, cell, cell->ways[i].overlay, &count);
        if (count < fewest) first = found;
        fewest = CP_MIN(fewest, count);
    }
    if (first < 0) return false;
    cp_error(ctx, cp_in(sheet->cast->request->source.path),
             "%s: the two halves of the multicolour pixel at %s differ",
             cell_name(ctx, sheet, cell), position(ctx, sheet, cell, (uint32_t)first));
    if (fewest > 1) cp_note(ctx, "so do %u more in this sprite", fewest - 1);
    return true;
}

static void report_cell(cp_ctx *ctx, const cp_sheet *sheet, const cp_sheet_cell *cell,
                        const uint8_t shared[2])
{
    static const char *const limits[] = {
        "a hires sprite has one",
        "a multicolour sprite has one of its own besides the shared",
        "a sprite and its overlay have one each besides the shared",
    };
    if (sheet->mode != CP_SPRITES_HIRES && report_split_pair(ctx, sheet, cell)) return;
    color_use uses[CP_COLORS] = {0};
    const size_t colors = count_uses(sheet, (const uint8_t *)cell->pixels, uses);
    const char *others =
        sheet->mode == CP_SPRITES_HIRES
            ? ""
            : cp_format(ctx, " %s and %s", cp_color_names[shared[0]], cp_color_names[shared[1]]);
    cp_error(ctx, cp_in(sheet->cast->request->source.path), "%s uses %zu colours; %s%s",
             cell_name(ctx, sheet, cell), colors,
             limits[sheet->top_path ? CP_MIN(sheet->mode, CP_SPRITES_MC) : sheet->mode], others);
    list_colors(ctx, sheet, cell, uses);
}

static bool report_top(cp_ctx *ctx, const cp_sheet *sheet, const cp_sheet_cell *cell)
{
    color_use uses[CP_COLORS] = {0};
    const size_t colors = count_uses(sheet, (const uint8_t *)cell->top, uses);
    if (colors <= 1) return false;
    cp_error(ctx, cp_in(sheet->top_path), "%s uses %zu colours; an overlay has one",
             cell_name(ctx, sheet, cell), colors);
    list_colors(ctx, sheet, cell, uses);
    return true;
}

/* The commonest colour need not be the clear one, and a wrong guess would blame sound frames. */
static uint8_t nearest_clear(cp_sheet *sheet, const uint8_t *candidates, size_t count)
{
    size_t fewest = SIZE_MAX, best = 0;
    for (size_t i = 0; i < CP_MIN(count, MOST_GUESSES); i++) {
        uint8_t shared[2] = {0};
        sheet->clear = candidates[i];
        cp_sheet_survey(sheet);
        nearest_shared(sheet, shared);
        const size_t faults = count_faults(sheet, shared);
        if (faults < fewest) best = i;
        fewest = CP_MIN(fewest, faults);
    }
    return candidates[best];
}

bool cp_sheet_report_faults(cp_ctx *ctx, cp_sheet *sheet, const uint8_t *candidates, size_t count)
{
    uint8_t shared[2] = {0};
    size_t faults = 0;
    sheet->clear = nearest_clear(sheet, candidates, count);
    cp_sheet_survey(sheet);
    nearest_shared(sheet, shared);
    CP_EACH (cell, sheet->cells) {
        if (faults == MOST_REPORTED) break;
        if (report_top(ctx, sheet, cell)) {
            faults++;
        } else if (!cp_sheet_way(sheet, cell, shared)) {
            report_cell(ctx, sheet, cell, shared);
            faults++;
        }
    }
    if (sheet->clear != CP_CLEAR)
        cp_note(ctx, "%s was taken for the clear colour", cp_color_names[sheet->clear]);
    return cp_help(ctx, "repaint those pixels%s",
                   sheet->mode == CP_SPRITES_OVERLAY
                       ? ""
                       : ", or leave 'mode' out to allow more colours and an overlay");
}
