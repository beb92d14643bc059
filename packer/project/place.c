/* First fit, hardest first. When that fails it is run again, giving up one nicety after another:
 * the VIC-II bank, equal addresses for like planes, RAM that the CPU sees without banking, and
 * one bank for all pictures. */
#include "packer/project/place.h"

#include "packer/project/banks.h"
#include "packer/project/blocks.h"
#include "packer/project/families.h"
#include "packer/project/no_room.h"
#include "packer/project/space.h"

enum { NO_FIT = 0x10000, BANKS = 4, LARGE = 0x800 };

/* Bank 1 has neither a ROM's shadow nor I/O in it, and bank 0 is where code usually is. */
static const int32_t bank_order[BANKS] = {1, 3, 2, 0};

typedef enum { PLAIN_RAM, BANKED_RAM_LAST, ANY_RAM, RAM_RULES } ram_rule;

/* What goes first. The last three keep long stretches whole, and are only tried with ANY_RAM. */
typedef enum {
    LOADER_FIRST,
    SHOWN_FIRST,
    SHOWN_AT_THE_TOP,
    LARGE_FIRST,
    LOADER_AT_THE_BOTTOM,
    ORDERS
} order;

typedef struct {
    cp_tie_rule ties;
    ram_rule ram;
    order first;
    bool unify;
    size_t first_bank; /* in bank_order */
} strategy;

typedef struct {
    cp_ctx *ctx;
    cp_project *project;
    const cp_likeness *likeness;
    strategy how;
    uint32_t top;
    cp_space space;
    uint64_t bytes_placed;
    bool has_failed;
    cp_ctx *reports_to; /* if not NULL, the first failure is reported and the rest still placed */
} attempt;

typedef struct {
    cp_range at[CP_MAX_ZONES]; /* in order of preference, ended by an empty one */
    bool downwards;
} zones;

static zones zones_for(const attempt *a, const cp_block *block)
{
    const cp_range all = {0x0800, 0xfffa}, plain = {0x0800, 0xd000}, high = {0xe000, 0xfffa};
    /* Games take the zero page from the bottom, and the KERNAL from $90. */
    if (block->where == CP_IN_ZERO_PAGE)
        return (zones){{{0x02, 0x90}, {0x02, block->entry ? 0x100 : 0x90}}, true};
    /* No ROM and no cartridge ever covers these. */
    const cp_range low = {0x0800, 0x8000}, between = {0xc000, 0xd000};
    if (!block->entry)
        return a->how.first == LOADER_AT_THE_BOTTOM ? (zones){{low, between}}
                                                    : (zones){{between, low}, true};
    const bool downwards = a->how.first == SHOWN_AT_THE_TOP && cp_is_shown(block->role);
    if (block->role == CP_PLANE_CODE ||
        (block->avoids_io && (a->how.ram != PLAIN_RAM || cp_is_shown(block->role))))
        return (zones){{plain, high}, downwards};
    if (a->how.ram == ANY_RAM) return (zones){{all}, downwards};
    if (cp_is_shown(block->role) && block->role != CP_PLANE_SCREEN)
        return (zones){{high, block->plane ? (cp_range){0xd000, 0xfffa} : high, plain, all}};
    if (a->how.ram == BANKED_RAM_LAST) return (zones){{plain, high, all}};
    return (zones){{plain, block->role == CP_PLANE_SCREEN ? high : plain}};
}

/* The lowest address from `from` at which the block fits below `end`. */
static uint32_t fit_block(const cp_space *space, const cp_block *block, uint32_t from, uint32_t end)
{
    for (;;) {
        from = cp_align_up(from, block->alignment);
        if (from + block->size > end) return NO_FIT;
        const cp_range gap = cp_space_gap(space, block, from);
        if (!block->size || (gap.start == from && from + block->size <= gap.end)) return from;
        from = gap.start > from ? gap.start : CP_MAX(gap.end, from + 1);
    }
}

static uint32_t fit_family(const cp_space *space, cp_blocks family, cp_range zone)
{
    uint32_t address = zone.start;
    for (size_t i = 0, agreed = 0; agreed < family.count; i = (i + 1) % family.count) {
        const uint32_t own = fit_block(space, family.at[i], address, zone.end);
        if (own == NO_FIT) return NO_FIT;
        agreed = own == address ? agreed + 1 : 1;
        address = own;
    }
    return address;
}

static uint32_t fit_highest(const cp_space *space, cp_blocks family, cp_range zone)
{
    uint32_t best = NO_FIT;
    for (uint32_t next; (next = fit_family(space, family, zone)) != NO_FIT; zone.start = next + 1)
        best = next;
    return best;
}

static cp_range clip(cp_range range, cp_range to)
{
    return (cp_range){CP_MAX(range.start, to.start), CP_MIN(range.end, to.end)};
}

static uint32_t find_address(const attempt *a, const cp_family *family, cp_range within)
{
    if (family->has_model) {
        const cp_range there =
            clip((cp_range){family->model, family->model + family->size}, within);
        if (fit_family(&a->space, family->blocks, there) == family->model) return family->model;
    }
    const zones z = zones_for(a, family->blocks.at[0]);
    for (size_t i = 0; i < CP_MAX_ZONES && z.at[i].end; i++) {
        const uint32_t address = (z.downwards ? fit_highest : fit_family)(&a->space, family->blocks,
                                                                          clip(z.at[i], within));
        if (address != NO_FIT) return address;
    }
    return NO_FIT;
}

/* Returns whether to go on. */
static bool note_failure(attempt *a, const cp_block *block, cp_range within)
{
    if (!a->reports_to || a->has_failed) return a->reports_to;
    const zones z = zones_for(a, block);
    cp_no_room failure = {block};
    for (size_t i = 0; i < CP_MAX_ZONES && z.at[i].end; i++)
        failure.zones[i] = clip(z.at[i], within);
    cp_report_no_room(a->reports_to, a->project, &a->space, &failure);
    return a->has_failed = true;
}

static bool place_family(attempt *a, const cp_family *family, cp_range within)
{
    const uint32_t address = find_address(a, family, within);
    if (address == NO_FIT && family->blocks.count == 1 && !family->has_model)
        return note_failure(a, family->blocks.at[0], within);
    CP_EACH (block, family->blocks) {
        if (address == NO_FIT) {
            if (!place_family(a, &(cp_family){.blocks = {block, 1}}, within)) return false;
            continue;
        }
        (*block)->address = address;
        (*block)->placed = true;
        a->bytes_placed += (*block)->size;
        cp_space_take(&a->space, *block);
    }
    return true;
}

static bool place_all(attempt *a, cp_blocks blocks, cp_range within)
{
    const cp_families families =
        cp_sort_into_families(a->ctx, a->how.unify ? a->likeness : NULL, blocks);
    within.end = CP_MIN(within.end, a->top + 1);
    CP_EACH (family, families)
        if (!place_family(a, family, within)) return false;
    return true;
}

static cp_range bank_range(int32_t bank)
{
    return (cp_range){(uint32_t)bank * CP_VIC_BANK_SIZE, (uint32_t)(bank + 1) * CP_VIC_BANK_SIZE};
}

/* Tries the cluster on a copy of the space, since a failure must leave nothing behind. */
static bool fits_in_bank(const attempt *a, const cp_cluster *cluster, int32_t bank)
{
    attempt trial = *a;
    trial.ctx = cp_ctx_new();
    trial.reports_to = NULL;
    trial.space = cp_space_copy(trial.ctx, &a->space, cluster->blocks);
    const bool fits = place_all(&trial, cluster->blocks, bank_range(bank));
    CP_EACH (block, cluster->blocks) (*block)->placed = false;
    cp_ctx_free(trial.ctx);
    return fits;
}

static bool place_clusters(attempt *a)
{
    const cp_clusters clusters = cp_find_clusters(a->ctx, a->project, a->how.ties);
    if (clusters.at[0].bank == CP_ANY_BANK) clusters.at[0].bank = bank_order[a->how.first_bank];
    CP_EACH (cluster, clusters)
        if (cluster->bank != CP_ANY_BANK &&
            !place_all(a, cluster->blocks, bank_range(cluster->bank)))
            return false;
    CP_EACH (cluster, clusters) {
        if (cluster->bank != CP_ANY_BANK) continue;
        int32_t bank = clusters.at[0].bank;
        for (size_t i = 0; i < BANKS && !fits_in_bank(a, cluster, bank); i++) bank = bank_order[i];
        if (!place_all(a, cluster->blocks, bank_range(bank))) return false;
    }
    return true;
}

static bool run_attempt(attempt *a)
{
    cp_blocks early = {0}, loader = {0}, code = {0}, data = {0};
    CP_EACH (at, a->project->blocks) {
        cp_block *block = *at;
        if (block->pinned || block->where > CP_IN_ZERO_PAGE) continue;
        block->placed = false;
        const bool is_early =
            block->entry ? a->how.first == LARGE_FIRST && block->size >= LARGE
                         : a->how.first == LOADER_FIRST || a->how.first == LOADER_AT_THE_BOTTOM;
        cp_blocks *kind = is_early                       ? &early
                          : !block->entry                ? &loader
                          : block->role == CP_PLANE_CODE ? &code
                                                         : &data;
        if (!cp_is_shown(block->role)) CP_PUSH(a->ctx, *kind, block);
    }
    a->space = cp_space_new(a->ctx, a->project);
    const cp_range all = {0, 0x10000};
    return place_all(a, early, all) && place_clusters(a) && place_all(a, loader, all) &&
           place_all(a, code, all) && place_all(a, data, all);
}

enum { STRATEGIES = BANKS * ORDERS * 2 * RAM_RULES * CP_TIE_RULES };

static strategy strategy_number(size_t n)
{
    return (strategy){
        .first_bank = n % BANKS,
        .first = (order)(n / BANKS % ORDERS),
        .unify = !(n / BANKS / ORDERS % 2),
        .ram = (ram_rule)(n / BANKS / ORDERS / 2 % RAM_RULES),
        .ties = (cp_tie_rule)(n / BANKS / ORDERS / 2 / RAM_RULES),
    };
}

static bool is_worth_trying(strategy how, bool shows)
{
    if (how.first >= SHOWN_AT_THE_TOP && how.ram != ANY_RAM) return false;
    return shows || !(how.first_bank || how.ties || how.first == SHOWN_FIRST ||
                      how.first == SHOWN_AT_THE_TOP);
}

static void place_in_rom(cp_ctx *ctx, const cp_project *project)
{
    CP_VEC(uint32_t) used = {0};
    CP_EACH (at, project->blocks) {
        cp_block *block = *at;
        if (block->where != CP_IN_ROM) continue;
        size_t bank = 0;
        while (bank < used.count &&
               cp_align_up(used.at[bank], block->alignment) + block->size > CP_ROM_BANK_SIZE)
            bank++;
        if (bank == used.count) CP_PUSH(ctx, used, 0);
        block->rom_bank = (uint8_t)CP_MIN(bank, UINT8_MAX);
        block->address = CP_ROM_START + cp_align_up(used.at[bank], block->alignment);
        block->placed = true;
        used.at[bank] = block->address - CP_ROM_START + block->size;
    }
}

bool cp_place_blocks(cp_ctx *ctx, cp_project *project, uint32_t top)
{
    place_in_rom(ctx, project);
    const cp_likeness likeness = cp_find_likeness(ctx, project);
    bool shows = false;
    CP_EACH (block, project->blocks) shows |= cp_is_shown((*block)->role) && !(*block)->pinned;

    size_t best = 0;
    uint64_t most_placed = 0;
    for (size_t n = 0; n < STRATEGIES; n++) {
        const strategy how = strategy_number(n);
        if (!is_worth_trying(how, shows)) continue;
        attempt a = {cp_ctx_new(), project, &likeness, how, top};
        const bool done = run_attempt(&a);
        cp_ctx_free(a.ctx);
        if (done) return true;
        if (how.ram == ANY_RAM && (!best || a.bytes_placed > most_placed))
            best = n, most_placed = a.bytes_placed;
    }
    attempt a = {ctx, project, &likeness, strategy_number(best), top, .reports_to = ctx};
    run_attempt(&a);
    return false;
}
