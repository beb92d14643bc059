/* solve.h: find the mode, shared colours and characters that show a list of cells exactly.
 *
 *     cp_solve_opts opts = {.modes = CP_CHAR_MODES};
 *     if (!cp_pins_read(ctx, &request->settings, place, &opts.pins)) return false;
 *     const cp_solution solution = cp_solve(ctx, cells, count, &opts);
 *     if (!cp_solution_check(ctx, &solution, cells, &site)) return false;  // faults.h
 */
#ifndef CP_SOLVE_H
#define CP_SOLVE_H

#include "packer/stage/graphics/cell.h"

/* Rows for a stage's table of options, which cp_pins_read reads. */
#define CP_PIN_OPTIONS                                                                             \
    {"background", CP_COLOR, "the background colour, $d021; by default it is searched"},           \
    {                                                                                              \
        "shared-colors", CP_TEXT, "the characters' shared colours from $d022 up; ? is searched",   \
            .value_name = "A,B[,C]"                                                                \
    }

enum {
    CP_CHAR_MODES = 1 << CP_MODE_CHARS_HIRES | 1 << CP_MODE_CHARS_MC | 1 << CP_MODE_CHARS_ECM,
    CP_ALL_MODES = (1 << CP_MODE_COUNT) - 1,
};

/* The colours of a scheme that the user has chosen. All zeros pins none. */
typedef struct {
    bool pinned[CP_SCHEME_COLORS];
    uint8_t color[CP_SCHEME_COLORS];
} cp_pins;

typedef struct {
    uint32_t modes; /* a bit for each cp_mode to try; the first that is exact wins */
    cp_pins pins;
    size_t reserved; /* how many of the mode's 256 or 64 codes are not to be had */
    bool unlimited;  /* there may be any number of glyphs */
    bool plain;      /* a shared colour is drawn as a cell's own only to get under the limit */
    cp_span charset; /* if not empty, the only glyphs that may be used */
} cp_solve_opts;

/* How one cell is stored in a character mode. */
typedef struct {
    uint32_t glyph;
    uint8_t color;  /* for colour RAM, with CP_MULTICOLOR_BIT */
    uint8_t bank;   /* ECM's background, 0 to 3 */
    bool any_color; /* no pixel shows the cell's own colour, so only CP_MULTICOLOR_BIT matters */
} cp_char;

/* If no mode is exact, this is the one that the cells are nearest to. */
typedef struct {
    cp_scheme scheme;
    size_t cell_count, bad_count;
    bool *bad; /* for each cell: it cannot be shown */
    /* The rest is for character modes only. */
    cp_char *chars;  /* for each cell that is not bad */
    uint8_t *glyphs; /* in order of first use, or the given charset */
    size_t glyph_count, glyph_limit;
} cp_solution;

bool cp_pins_read(cp_ctx *ctx, const cp_settings *settings, cp_place place, cp_pins *pins);

/* Says nothing. Of several legal schemes it takes the one with the fewest glyphs, and then the one
 * with the commonest colours. */
cp_solution cp_solve(cp_ctx *ctx, const cp_cell *cells, size_t count, const cp_solve_opts *opts);

/* The bad cells plus the glyphs that are too many. */
static inline size_t cp_fault_count(const cp_solution *solution)
{
    return solution->bad_count + solution->glyph_count -
           CP_MIN(solution->glyph_count, solution->glyph_limit);
}

static inline bool cp_is_exact(const cp_solution *solution)
{
    return !cp_fault_count(solution);
}

#endif
