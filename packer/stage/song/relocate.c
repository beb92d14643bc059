#include "packer/stage/song/relocate.h"

#include "formats/base/c64.h"
#include "packer/stage/song/origins.h"

enum { FIRST_ZERO_PAGE = 2, FIRST_CODE_PAGE = 2 };

typedef enum { UNKNOWN, STAYS, MOVES, MOVES_WITH_ZERO_PAGE } verdict;

typedef struct {
    cp_ctx *ctx;
    const cp_psid *tune;
    const cp_audition *heard;
    cp_origins origins;
    uint32_t first_page, end_page; /* what moves: the image and the variables that adjoin it */
    uint8_t verdicts[CP_MEMORY_SIZE];
    bool sounds[CP_MEMORY_SIZE];          /* it reaches a register */
    uint8_t zero_page_of[CP_MEMORY_SIZE]; /* one address that the byte gives */
    bool used[CP_PAGE], joined[CP_PAGE];  /* the latter: it must stay just before the next */
    uint8_t new_address[CP_PAGE];
} solver;

static bool page_is_written(const cp_audition *heard, uint32_t page)
{
    cp_range range = {.end = page * CP_PAGE};
    return cp_next_used(heard, CP_USE_WRITTEN, &range) && range.start / CP_PAGE == page;
}

static bool page_moves(const solver *s, uint32_t page)
{
    return page >= s->first_page && page < s->end_page;
}

static uint8_t byte_at(const solver *s, uint16_t address)
{
    return s->tune->image.data[address - s->tune->load];
}

static bool looks_like_page(const solver *s, uint16_t address)
{
    return byte_at(s, address) + 1U >= s->first_page && byte_at(s, address) <= s->end_page;
}

/* Settles a clue that has one candidate left, or if `guess` is set, takes the likeliest. Returns
 * whether it settled anything. */
static bool settle(solver *s, cp_origin origin, bool guess)
{
    uint16_t best = 0;
    uint32_t open = 0, best_rank = 0;
    bool has_mover = false;
    for (cp_origin rest = origin; rest; rest >>= 16) {
        const uint16_t byte = (uint16_t)rest;
        has_mover |= s->verdicts[byte] == MOVES;
        if (s->verdicts[byte] != UNKNOWN) continue;
        const uint32_t rank = 1 + 2U * looks_like_page(s, byte) + !s->sounds[byte];
        if (rank > best_rank) best = byte;
        best_rank = CP_MAX(best_rank, rank);
        open++;
    }
    if (!open || (!has_mover && open > 1 && !guess)) return false;
    for (cp_origin rest = origin; rest; rest >>= 16)
        if (s->verdicts[(uint16_t)rest] == UNKNOWN)
            s->verdicts[(uint16_t)rest] = !has_mover && (uint16_t)rest == best ? MOVES : STAYS;
    return true;
}

static bool settle_all(solver *s, bool guess)
{
    bool progress = false;
    CP_EACH (clue, s->origins.clues)
        if ((*clue)->kind == CP_CLUE_PAGE && page_moves(s, (*clue)->value))
            progress |= settle(s, (*clue)->origin, guess);
    return progress;
}

/* A pointer's high byte that is compared with a constant takes that constant along. */
static void follow_comparisons(solver *s)
{
    CP_EACH (clue, s->origins.clues) {
        const uint16_t pair[] = {(uint16_t)(*clue)->origin, (uint16_t)(*clue)->value};
        for (size_t i = 0; (*clue)->kind == CP_CLUE_COMPARED && i < 2; i++)
            if (s->verdicts[pair[i]] == MOVES && s->verdicts[pair[!i]] == UNKNOWN &&
                looks_like_page(s, pair[!i]))
                s->verdicts[pair[!i]] = MOVES;
    }
}

static void solve_pages(solver *s)
{
    s->verdicts[CP_ORIGIN_PC] = MOVES;
    CP_EACH (each, s->origins.clues) {
        const cp_clue *clue = *each;
        const bool is_page = clue->kind == CP_CLUE_PAGE;
        if (is_page && page_moves(s, clue->value) && clue->origin < CP_MEMORY_SIZE)
            s->verdicts[clue->origin] = MOVES;
    }
    /* A stray read from memory that nobody wrote says nothing about its pointer. */
    bool fixed_pages[CP_PAGE];
    for (uint32_t page = 0; page < CP_PAGE; page++)
        fixed_pages[page] = !page_moves(s, page) && page_is_written(s->heard, page);
    CP_EACH (each, s->origins.clues) {
        const cp_clue *clue = *each;
        const bool stays = clue->kind == CP_CLUE_REGISTER ||
                           (clue->kind == CP_CLUE_PAGE && fixed_pages[clue->value]);
        for (cp_origin rest = clue->origin; rest; rest >>= 16) {
            s->sounds[(uint16_t)rest] |= clue->kind == CP_CLUE_SOUND;
            if (stays && s->verdicts[(uint16_t)rest] == UNKNOWN)
                s->verdicts[(uint16_t)rest] = STAYS;
        }
    }
    while (settle_all(s, false)) continue;
    settle_all(s, true);
    follow_comparisons(s);
}

/* Addresses that one byte gives, by an index or as a pointer, keep their distances. */
static void solve_zero_page(solver *s)
{
    for (uint32_t address = FIRST_ZERO_PAGE; address < CP_PAGE; address++)
        s->used[address] = s->heard->use[address] & CP_USE_WRITTEN;
    CP_EACH (each, s->origins.clues) {
        const cp_clue *clue = *each;
        const uint16_t byte = (uint16_t)clue->origin;
        const bool is_pointer = clue->kind == CP_CLUE_POINTER;
        if ((clue->kind != CP_CLUE_ZERO_PAGE && !is_pointer) || !s->used[clue->value] ||
            s->verdicts[byte] == MOVES)
            continue;
        if (s->verdicts[byte] != MOVES_WITH_ZERO_PAGE) s->zero_page_of[byte] = (uint8_t)clue->value;
        s->verdicts[byte] = MOVES_WITH_ZERO_PAGE;
        const uint32_t other = s->zero_page_of[byte];
        const uint32_t last = CP_MIN(CP_MAX(other, clue->value + is_pointer), CP_PAGE - 1);
        for (uint32_t address = CP_MIN(other, clue->value); address < last; address++)
            s->joined[address] = true;
    }
}

static bool pack_zero_page(solver *s, const cp_relocation *to, cp_range *range)
{
    *range = (cp_range){(uint32_t)to->zero_page, (uint32_t)to->zero_page};
    for (uint32_t address = FIRST_ZERO_PAGE; address < CP_PAGE; address++)
        if (s->used[address] || s->joined[address] || s->joined[address - 1])
            s->new_address[address] = (uint8_t)range->end++;
    return range->end <= CP_PAGE ||
           cp_error(s->ctx, to->place, "the tune's %u bytes of zero page do not fit from $%02x",
                    range->end - range->start, range->start);
}

static cp_psid moved_tune(const solver *s, const cp_relocation *to, int32_t pages)
{
    cp_psid tune = *s->tune;
    cp_buf image = {0};
    const int32_t start = tune.load + pages * CP_PAGE;
    cp_fill(s->ctx, &image, 0, to->at < 0 ? 0 : (size_t)(start - to->at));
    for (uint32_t address = tune.load; cp_tune_holds(&tune, address); address++) {
        int32_t value = byte_at(s, (uint16_t)address);
        if (s->verdicts[address] == MOVES) value += pages;
        if (s->verdicts[address] == MOVES_WITH_ZERO_PAGE)
            value += s->new_address[s->zero_page_of[address]] - s->zero_page_of[address];
        cp_put_byte(s->ctx, &image, (uint32_t)value);
    }
    tune.load = (uint16_t)(to->at < 0 ? start : to->at);
    tune.init = (uint16_t)(tune.init + pages * CP_PAGE);
    if (page_moves(s, tune.play / CP_PAGE)) tune.play = (uint16_t)(tune.play + pages * CP_PAGE);
    tune.image = cp_buf_span(image);
    return tune;
}

/* Whether the instruction at `at` reads a table of sound values, and runs off it into addresses. */
static bool overruns_table(const solver *s, uint32_t at)
{
    const cp_range span = s->origins.spans[at];
    if (!span.end || !cp_tune_holds(s->tune, span.start) || !cp_tune_holds(s->tune, span.end - 1) ||
        !cp_tune_holds(s->tune, at + 2) || (s->heard->use[at + 1] | s->heard->use[at + 2]))
        return false;
    bool reads_addresses = false;
    for (uint32_t address = span.start; address < span.end; address++)
        reads_addresses |= s->sounds[address] && s->verdicts[address] == MOVES;
    return reads_addresses && s->sounds[span.start] && s->verdicts[span.start] != MOVES;
}

/* Many tunes play notes from beyond their frequency table, where the player's own pointers are.
 * Each such read is given a copy of the bytes as they were, after the tune's last variable. */
static void copy_overrun_tables(const solver *s, int32_t pages, cp_psid *moved)
{
    const cp_psid *tune = s->tune;
    const uint32_t to_offset = (uint32_t)(pages * CP_PAGE) - moved->load;
    cp_buf image = {0};
    cp_put_span(s->ctx, &image, moved->image);
    for (uint32_t address = tune->load; address < s->end_page * CP_PAGE; address++)
        if (s->heard->use[address] && address + to_offset >= image.size)
            cp_fill(s->ctx, &image, 0, address + to_offset + 1 - image.size);
    for (uint32_t at = tune->load; cp_tune_holds(tune, at); at++) {
        if (!overruns_table(s, at)) continue;
        const cp_range span = s->origins.spans[at];
        const uint32_t table =
            byte_at(s, (uint16_t)(at + 1)) + byte_at(s, (uint16_t)(at + 2)) * 256U;
        const uint32_t copy = moved->load + (uint32_t)image.size - (span.start - table);
        cp_put_span(s->ctx, &image,
                    cp_slice(tune->image, span.start - tune->load, span.end - span.start));
        image.data[at + 1 + to_offset] = (uint8_t)copy;
        image.data[at + 2 + to_offset] = (uint8_t)(copy >> 8);
    }
    const uint32_t limit = moved->load < CP_IO_START ? CP_IO_START : CP_MEMORY_SIZE;
    if (moved->load + image.size <= limit) moved->image = cp_buf_span(image);
}

static bool needs_copies(const solver *s, const cp_psid *moved)
{
    for (uint32_t at = s->tune->load; cp_tune_holds(s->tune, at); at++)
        if (overruns_table(s, at)) return !cp_plays_the_same(moved, s->heard, 0);
    return false;
}

/* Playing the same is not enough: a write that was left behind would harm the game. */
static bool check_writes(const solver *s, const cp_audition *moved, int32_t pages,
                         const cp_relocation *to)
{
    bool *expected = CP_NEW(s->ctx, bool, CP_MEMORY_SIZE);
    for (uint32_t address = 0; address < CP_MEMORY_SIZE; address++) {
        if (!(s->heard->use[address] & CP_USE_WRITTEN)) continue;
        uint32_t now = address;
        if (page_moves(s, address / CP_PAGE)) now += (uint32_t)(pages * CP_PAGE);
        if (address < CP_PAGE && s->used[address]) now = s->new_address[address];
        if (now >= CP_MEMORY_SIZE || expected[now])
            return cp_error(s->ctx, to->place, "its variable at $%04x has no place", address);
        expected[now] = true;
    }
    for (uint32_t address = 0; address < CP_MEMORY_SIZE; address++)
        if (moved->use[address] & CP_USE_WRITTEN && !expected[address])
            return cp_error(s->ctx, to->place, "it writes to $%04x", address);
    return true;
}

static bool check_room(const solver *s, const cp_relocation *to, int32_t pages)
{
    const cp_range range = {(uint32_t)to->at, (uint32_t)(s->tune->load + pages * CP_PAGE) +
                                                  (uint32_t)s->tune->image.size};
    if (range.end > CP_MEMORY_SIZE)
        return cp_error(s->ctx, to->place, "at $%04x the tune's %u bytes would run past $ffff",
                        range.start, range.end - range.start);
    if (range.start < CP_IO_END && range.end > CP_IO_START)
        return cp_error(
            s->ctx, to->place,
            "at %s the tune would lie under the I/O area, where it cannot reach the SID",
            cp_range_text(s->ctx, range));
    for (uint32_t address = range.start; address < range.end; address++)
        if (s->heard->use[address] & CP_USE_WRITTEN && !page_moves(s, address / CP_PAGE))
            return cp_error(s->ctx, to->place, "at %s the tune would cover its variable at $%04x",
                            cp_range_text(s->ctx, range), address);
    return true;
}

static bool verify(solver *s, const cp_relocation *to, const cp_psid *moved, int32_t pages,
                   cp_audition *heard)
{
    cp_ctx *ctx = s->ctx;
    const size_t first_message = ctx->messages.count;
    const cp_audition_opts opts = {.place = to->place, .expected = s->heard};
    if (cp_audition_tune(ctx, moved, &opts, heard) && check_writes(s, heard, pages, to))
        return true;
    cp_message *reason = &ctx->messages.at[first_message];
    reason->text = cp_format(ctx, "the tune cannot be relocated: once moved, %s", reason->text);
    ctx->messages.count = first_message + 1;
    return cp_help(ctx,
                   "leave it at $%04x with its own zero page, or export it for the new "
                   "address from its tracker",
                   s->tune->load);
}

bool cp_relocate(cp_ctx *ctx, const cp_relocation *to, cp_psid *tune, cp_audition *heard)
{
    solver *s = CP_NEW(ctx, solver, 1);
    s->ctx = ctx;
    s->tune = tune;
    s->heard = heard;
    s->first_page = tune->load / CP_PAGE;
    s->end_page = (tune->load + (uint32_t)tune->image.size + CP_PAGE - 1) / CP_PAGE;
    while (page_is_written(heard, s->end_page)) s->end_page++;
    while (s->first_page > FIRST_CODE_PAGE && page_is_written(heard, s->first_page - 1))
        s->first_page--;
    const int32_t pages =
        to->at < 0 ? 0 : (to->at + (uint8_t)(tune->load - to->at) - tune->load) / CP_PAGE;
    if (to->at >= 0 && !check_room(s, to, pages)) return false;

    const cp_audition_opts opts = {.place = to->place, .expected = heard};
    if (!cp_origins_trace(ctx, tune, opts, &s->origins)) return false;
    cp_origins_add_unrun(ctx, tune, &s->origins);
    solve_pages(s);
    if (to->zero_page >= 0) {
        cp_range zero_page;
        solve_zero_page(s);
        if (!pack_zero_page(s, to, &zero_page)) return false;
    }
    cp_psid moved = moved_tune(s, to, pages);
    if (pages && needs_copies(s, &moved)) copy_overrun_tables(s, pages, &moved);
    cp_audition *moved_heard = CP_NEW(ctx, cp_audition, 1);
    if (!verify(s, to, &moved, pages, moved_heard)) return false;
    *tune = moved;
    *heard = *moved_heard;
    return true;
}
