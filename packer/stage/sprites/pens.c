/* Which colour of a sheet is clear, which are shared, and which goes to an overlay. */
#include <string.h>

#include "packer/stage/graphics/shape.h"
#include "packer/stage/sprites/pens.h"

enum { NO_WAY = -1 };

int cp_sheet_pair_color(const cp_sheet *sheet, const uint8_t *pair, uint8_t overlay)
{
    const uint8_t left = cp_sheet_ink(sheet, pair[0]), right = cp_sheet_ink(sheet, pair[1]);
    if (overlay != CP_CLEAR && left == overlay) return right == overlay ? CP_CLEAR : right;
    if (overlay != CP_CLEAR && right == overlay) return left;
    return left == right ? left : -1;
}

uint16_t cp_sheet_colors(const cp_sheet *sheet, const uint8_t *pixels)
{
    uint16_t colors = 0;
    for (size_t i = 0; i < sizeof(cp_sprite_pixels); i++)
        colors |= cp_color_bit(cp_sheet_ink(sheet, pixels[i]));
    return colors;
}

static bool is_paired(const cp_sheet *sheet, const cp_sheet_cell *cell, uint8_t overlay)
{
    for (size_t y = 0; y < CP_SPRITE_HEIGHT; y++)
        for (size_t x = 0; x < CP_SPRITE_WIDTH; x += 2)
            if (cp_sheet_pair_color(sheet, &cell->pixels[y][x], overlay) < 0) return false;
    return true;
}

static void add_way(const cp_sheet *sheet, cp_sheet_cell *cell, uint16_t colors, uint8_t overlay)
{
    cell->ways[cell->way_count++] = (cp_layering){
        overlay, colors & (uint16_t)~cp_color_bit(overlay), is_paired(sheet, cell, overlay)};
}

void cp_sheet_survey(cp_sheet *sheet)
{
    const bool splits = sheet->mode == CP_SPRITES_OVERLAY && !sheet->top_path;
    CP_EACH (cell, sheet->cells) {
        const uint16_t colors = cp_sheet_colors(sheet, (const uint8_t *)cell->pixels);
        cell->way_count = 0;
        add_way(sheet, cell, colors, CP_CLEAR);
        for (uint8_t color = 0; splits && color < CP_COLORS; color++)
            if (colors & cp_color_bit(color)) add_way(sheet, cell, colors, color);
    }
}

unsigned cp_own_colors(const cp_layering *way, const uint8_t shared[2])
{
    return way->rest & ~(unsigned)(cp_color_bit(shared[0]) | cp_color_bit(shared[1]));
}

bool cp_sheet_as_multicolor(const cp_sheet *sheet, const cp_layering *way, const uint8_t shared[2])
{
    return sheet->mode != CP_SPRITES_HIRES && way->paired &&
           cp_count_colors(cp_own_colors(way, shared)) <= 1;
}

const cp_layering *cp_sheet_way(const cp_sheet *sheet, const cp_sheet_cell *cell,
                                const uint8_t shared[2])
{
    for (const cp_layering *way = cell->ways; way < cell->ways + cell->way_count; way++)
        if (cp_sheet_as_multicolor(sheet, way, shared) ||
            (!sheet->strict && cp_count_colors(way->rest) <= 1))
            return way;
    return NULL;
}

/* The fewest overlays come first. Then the fewest pixels in shared colours, so that a game which
 * changes a sprite's own colour changes most of it. */
static int64_t cost_of(const cp_sheet *sheet, const uint8_t shared[2])
{
    const uint8_t *pinned = sheet->cast->shared;
    const uint16_t own =
        cp_color_bit((uint8_t)cp_get_number(&sheet->cast->request->settings, "color", CP_NO_COLOR));
    int64_t cost = 0;
    for (size_t slot = 0; slot < 2; slot++) {
        if (pinned[slot] != CP_NO_COLOR && pinned[slot] != shared[slot]) return NO_WAY;
        if (shared[slot] == CP_NO_COLOR) continue;
        if (cp_color_bit(shared[slot]) & own) cost += INT64_C(1) << 32;
        cost += 1 + (shared[slot] == sheet->clear ? 0 : sheet->pixel_counts[shared[slot]]);
    }
    CP_EACH (cell, sheet->cells) {
        const cp_layering *way = cp_sheet_way(sheet, cell, shared);
        if (!way) return NO_WAY;
        if (way->overlay != CP_CLEAR) cost += INT64_C(1) << 40;
    }
    return cost;
}

static int64_t total_cost(const cp_sheet *sheets, size_t count, const uint8_t shared[2])
{
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const int64_t cost = cost_of(&sheets[i], shared);
        if (cost == NO_WAY) return NO_WAY;
        total += cost;
    }
    return total;
}

static bool find_shared(const cp_sheet *sheets, size_t count, const uint8_t wanted[2],
                        uint8_t best[2])
{
    enum { CHOICES = CP_COLORS + 1 };
    int64_t least = NO_WAY;
    for (unsigned i = 0; i < CHOICES * CHOICES; i++) {
        uint8_t shared[2] = {(uint8_t)(i / CHOICES), (uint8_t)(i % CHOICES)};
        for (size_t slot = 0; slot < 2; slot++) {
            if (shared[slot] == CP_COLORS) shared[slot] = CP_NO_COLOR;
            if (wanted[slot] != CP_NO_COLOR) shared[slot] = wanted[slot];
        }
        const int64_t cost = total_cost(sheets, count, shared);
        if (cost == NO_WAY || (least != NO_WAY && cost >= least)) continue;
        least = cost;
        memcpy(best, shared, sizeof shared);
    }
    return least != NO_WAY;
}

bool cp_sheets_choose_shared(const cp_sheet *sheets, size_t count, const uint8_t wanted[2])
{
    uint8_t shared[2];
    if (!find_shared(sheets, count, wanted, shared)) return false;
    for (size_t i = 0; i < count; i++) memcpy(sheets[i].cast->shared, shared, sizeof shared);
    return true;
}

static bool is_legal(cp_sheet *sheet)
{
    uint8_t shared[2];
    CP_EACH (cell, sheet->cells)
        if (sheet->top_path &&
            cp_count_colors(cp_sheet_colors(sheet, (const uint8_t *)cell->top)) > 1)
            return false;
    cp_sheet_survey(sheet);
    return find_shared(sheet, 1, sheet->cast->shared, shared);
}

/* The colours that may be the clear one, the commonest first. Returns how many. */
static size_t clear_candidates(const cp_sheet *sheet, uint8_t candidates[CP_COLORS])
{
    if (sheet->transparent || sheet->cast->background != CP_NO_COLOR) {
        candidates[0] = sheet->transparent ? CP_CLEAR : sheet->cast->background;
        return 1;
    }
    size_t count = 0;
    for (uint8_t color = 0; color < (uint8_t)CP_COLORS; color++) {
        if (!sheet->pixel_counts[color]) continue;
        size_t at = count++;
        for (; at && sheet->pixel_counts[candidates[at - 1]] < sheet->pixel_counts[color]; at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = color;
    }
    return count;
}

bool cp_sheet_choose_mode(cp_ctx *ctx, cp_sheet *sheet)
{
    const cp_setting *given = cp_get(&sheet->cast->request->settings, "mode");
    const bool is_open = !given || (sheet->top_path && given->number == CP_SPRITES_OVERLAY);
    const unsigned last = given ? (unsigned)given->number : CP_SPRITES_OVERLAY;
    uint8_t candidates[CP_COLORS] = {0};
    const size_t count = clear_candidates(sheet, candidates);
    sheet->strict = given && given->number == CP_SPRITES_MC;
    for (unsigned mode = is_open ? CP_SPRITES_HIRES : last; mode <= last; mode++)
        for (size_t i = 0; i < count; i++) {
            sheet->mode = (cp_sprite_mode)mode;
            sheet->clear = candidates[i];
            if (!is_legal(sheet)) continue;
            if (!sheet->transparent) sheet->cast->background = sheet->clear;
            return true;
        }
    return cp_sheet_report_faults(ctx, sheet, candidates, count);
}
